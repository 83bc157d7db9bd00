/// The plan of one gauge or knob.
struct InstrumentPlan: Sendable {
    let isKnob: Bool
    let keys: KeyPlan<InstrumentDraft>
    /// Where its map is written.
    let place: Place

    /// The figures that it may show of a series; nil if that depends on the data. `usual` is the log's own setting.
    func figure(otherwise usual: Reduction) -> Reduction? {
        guard let step = keys["reduce"] else { return usual }
        guard !step.takesData, step.constant != nil else { return nil }
        var draft = InstrumentDraft()
        step.setConstant?(&draft)
        return draft.reduction ?? usual
    }

    /// The instrument that `source` makes of it, with every setting checked. Nil after reporting what is wrong.
    func resolve(from source: some SlotSource, scales: SharedScales = SharedScales(), with reader: Reader)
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
