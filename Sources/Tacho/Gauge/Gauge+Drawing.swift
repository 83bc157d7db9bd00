extension Gauge: Drawable {
    /// The style's natural size.
    public var size: CGSize {
        let style = calibratedStyle
        // Bad settings are named when the gauge is drawn, which a size that is not finite would prevent.
        guard case let natural = style.size, natural.width > 0, natural.height > 0,
            (natural.width + natural.height).isFinite
        else {
            return CGSize(width: 100, height: 100)
        }
        let hasLabel = !labels.label.filling(text: label, icon: icon).isEmpty
        return CGSize(width: natural.width, height: natural.height + (hasLabel ? style.labelHeight : 0))
    }

    /// The label.
    public var title: String? { labels.label.text ?? label }
    /// The theme's background.
    public var background: Color? { theme.background.map(theme.resolve) }
    /// The style's unit of length.
    public var unitLength: Length { style.unitLength }

    /// Draws the face, then the reading.
    public func draw(in context: DrawingContext) {
        do throws(TachoError) {
            let layout = try GaugeLayout(
                configuration(), style: calibratedStyle, size: size, scale: context.logicalScale)
            layout.drawFace(in: context)
            layout.drawReading(in: context)
        } catch {
            context.fail(error)
        }
    }

    var calibratedStyle: any GaugeStyle {
        if scale == .cyclic, let closed = (style as? any ClosingStyle)?.closed { return closed }
        guard scale.measuredAngles.count == 2, var round = style as? any RoundStyle else { return style }
        round.startAngle = scale.measuredAngles[0]
        round.endAngle = scale.measuredAngles[1]
        return round
    }
}
