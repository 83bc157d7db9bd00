/// A gauge with every setting checked and every default filled in. Layout, the description and the writers read this.
package final class ResolvedGauge: Sendable {
    /// Everything that is wrong with a gauge, where drawing would stop at the first.
    package struct Faults: Error {
        package let first: TachoError
        package let others: [TachoError]
        /// What would be warned of, were they mended.
        package let warnings: [TachoWarning]
    }

    /// The settings as they were given.
    package let source: Gauge
    package let configuration: GaugeConfiguration
    /// The style as it suits the scale.
    package let style: any GaugeStyle
    package let checkedStyle: CheckedStyle
    package let size: CGSize

    package init(_ gauge: Gauge) throws(Faults) {
        var resolver = GaugeResolver(gauge)
        source = gauge
        // Calibrating copies the style, which the rows of a table would otherwise share.
        style = gauge.scale == .linear ? gauge.style : gauge.calibratedStyle
        checkedStyle = CheckedStyle.of(style)
        configuration = try resolver.resolve(style: checkedStyle)
        size = gauge.size(around: checkedStyle.size, labelHeight: style.labelHeight)
    }

    /// What was noticed short of layout.
    package var warnings: [TachoWarning] { configuration.warnings }

    /// The reading in the unit that is shown; nil for no data.
    package var value: Double? { configuration.reading.value }

    /// What is said of it in a chart, clause by clause.
    package var spokenHistory: [String] { GaugeSpeaker(gauge: source, configuration: configuration).clausesOfHistory }

    /// A length of time, with the marks of its own numbers and the `words` of its page.
    package func duration(_ seconds: Double, units: Int = 2, in words: Words) -> String {
        DurationWriter(symbols: configuration.face.numbers.symbols, words: words).write(seconds, units: units)
    }

    /// Draws the gauge in `size`, with `scale` logical pixels in a unit.
    package func draw(
        as presentation: GaugeConfiguration.Presentation, size: CGSize, scale: CGFloat, in context: DrawingContext
    ) {
        context.withSavedGState { layOut(as: presentation, size: size, scale: scale, in: context)?.paint() }
    }

    /// Puts the face into `context`, and finds the places of the reading. Nil after a failure, which the context has.
    package func layOut(
        as presentation: GaugeConfiguration.Presentation, size: CGSize, scale: CGFloat, in context: DrawingContext
    ) -> PlacedGauge? {
        let gauge = configuration.presented(as: presentation)
        do {
            let instrument = try Instrument.shared(
                checkedStyle, face: gauge.face, gauge: gauge, size: size, scale: scale)
            return PlacedGauge(gauge, style: style, checked: checkedStyle, on: instrument, in: context)
        } catch {
            context.fail(error)
            return nil
        }
    }

    /// A face that is laid out in millimetres is no longer true if it is scaled on paper.
    private func trueSizeWarning(pointsPerUnit: CGFloat?) -> TachoWarning? {
        guard unitLength.isPhysical, let pointsPerUnit else { return nil }
        let scale = Double(pointsPerUnit) / unitLength.points
        guard abs(scale - 1) > 0.001 else { return nil }
        return TachoWarning(
            "the face is drawn at \((scale * 100).rounded().typed)% of its size, so its millimetres are not true",
            hint: "set style.width and style.height, and leave out the size")
    }
}

extension ResolvedGauge: Drawable {
    package var title: String? { source.title }
    package var spokenLanguage: String? { source.spokenLanguage }
    package var background: Color? { source.background }
    package var unitLength: Length { style.unitLength }
    package var spokenDescription: String { GaugeSpeaker(gauge: source, configuration: configuration).sentence }

    package func draw(in context: DrawingContext) {
        context.drawInstrument { draw(as: .init(), size: size, scale: $1, in: $0) }
        if let warning = trueSizeWarning(pointsPerUnit: context.surface.pointsPerUnit) { context.warn(warning) }
    }
}

extension Gauge {
    /// Throws the first fault.
    package func resolved() throws(TachoError) -> ResolvedGauge {
        do { return try ResolvedGauge(self) } catch { throw error.first }
    }

    /// What a style is handed.
    package func configuration() throws(TachoError) -> GaugeConfiguration { try resolved().configuration }
}
