/// The plan of one gauge or knob.
final class InstrumentPlan: Sendable {
    let isKnob: Bool
    let keys: KeyPlan<InstrumentDraft>
    /// Where its map is written.
    let place: Place
    /// A gauge with the constants set. Each row's starts as a copy, and so shares its storage.
    let prototype: InstrumentDraft
    /// The keys that are left for each row to set: first most of them, and then those that are places on the scale.
    let rowKeys: (first: [KeyPlan<InstrumentDraft>.Step], onScale: [KeyPlan<InstrumentDraft>.Step])

    init(keys: KeyPlan<InstrumentDraft>, isKnob: Bool, at place: Place) {
        self.keys = keys
        self.isKnob = isKnob
        self.place = place
        let onScale = keys.steps.filter { $0.traits.contains(.onScale) }
        // A share like `80%` is of the range as it is before any band has widened it, so the bands must then wait too.
        let waiting = onScale.allSatisfy(\.isFixed) ? [] : onScale
        rowKeys = (keys.steps.filter { !$0.isFixed && !$0.traits.contains(.onScale) }, waiting)
        var draft = InstrumentDraft()
        if isKnob { draft.gauge = .blankKnob }
        for step in keys.steps where step.isFixed && !waiting.contains(where: { $0 === step }) {
            step.setConstant?(&draft)
        }
        prototype = draft
    }

    /// The figure that it shows of a series; nil if that depends on the data. `usual` is the log's own setting.
    func figure(otherwise usual: Reduction) -> Reduction? {
        let varies = keys["reduce"].map { $0.takesData || $0.constant == nil } ?? false
        return varies ? nil : prototype.reduction ?? usual
    }

    /// The instrument that `source` makes of it, with every setting checked. Nil after reporting what is wrong.
    func resolve(from source: any SlotSource, scales: SharedScales = SharedScales(), with reader: Reader)
        -> (gauge: ResolvedGauge, origin: Origin)?
    {
        let before = reader.errorCount
        let instrument = InstrumentReader(self, source: source, reader: reader)
        guard var gauge = instrument.read() else { return nil }
        scales.apply(to: &gauge)
        let origin = instrument.origin
        func report(_ warnings: [TachoWarning]) {
            for warning in warnings { reader.report(origin.placeOwn(Diagnostic(warning))) }
        }
        do {
            let resolved = try ResolvedGauge(gauge)
            report(resolved.warnings)
            return reader.errorCount == before ? (resolved, origin) : nil
        } catch {
            for fault in [error.first] + error.others {
                reader.report(origin.placeOwn(Diagnostic(fault), followsValue: fault.kind == .limitExceeded))
            }
            report(error.warnings)
            return nil
        }
    }
}
