/// The plan of one gauge or knob.
final class InstrumentPlan: Sendable {
    let isKnob: Bool
    let keys: KeyPlan<InstrumentDraft>
    /// Where its map is written.
    let place: Place
    /// A gauge with the constants set. Each row's starts as a copy, and so shares its storage.
    let prototype: InstrumentDraft
    /// The keys that are left for each row to set: those of the figure, then most others, and last the places on the scale.
    let rowKeys:
        (
            figure: [KeyPlan<InstrumentDraft>.Step], first: [KeyPlan<InstrumentDraft>.Step],
            onScale: [KeyPlan<InstrumentDraft>.Step]
        )

    init(keys: KeyPlan<InstrumentDraft>, isKnob: Bool, at place: Place) {
        self.keys = keys
        self.isKnob = isKnob
        self.place = place
        let onScale = keys.steps.filter { $0.traits.contains(.onScale) }
        // A share like `80%` is of the range as it is before any band has widened it, so the bands must then wait too.
        let waiting = onScale.allSatisfy(\.isFixed) ? [] : onScale
        let open = keys.steps.filter { !$0.isFixed }
        rowKeys = (
            open.filter { $0.traits.contains(.figure) },
            open.filter { $0.traits.isDisjoint(with: [.figure, .onScale]) }, waiting
        )
        var draft = InstrumentDraft()
        if isKnob { draft.gauge = .blankKnob }
        for step in keys.steps where step.isFixed && !waiting.contains(where: { $0 === step }) {
            step.setConstant?(&draft)
        }
        prototype = draft
    }

    /// The figure that it asks of the series of `source`, which may have none such.
    func figure(in source: SeriesSlots, formats: KeyPlan<InstrumentDraft>) -> SeriesFigure {
        // Whatever else is wrong is reported when the tile is filled.
        let silent = Reader(folder: nil)
        let names = Set(rowKeys.figure.map(\.name) + ["unit"])
        let settings = keys.fill(in: FillContext(source: source, reader: silent, formats: formats), only: names)
        var draft = prototype
        settings.read(rowKeys.figure, into: &draft, with: silent)
        draft.gauge.unit = settings["unit"]?.text
        return source.figure(for: draft)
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
