extension Gauge: Drawable {
    /// The style's natural size.
    public var size: CGSize {
        let style = calibratedStyle
        return size(around: style.size, labelHeight: style.labelHeight)
    }

    /// The label.
    public var title: String? { labels.label.text ?? label }
    /// The code of its language.
    public var spokenLanguage: String? { language?.code }
    /// The theme's background.
    public var background: Color? { theme.background.map(theme.resolve) }
    /// The style's unit of length.
    public var unitLength: Length { style.unitLength }

    /// Draws the face, then the reading.
    public func draw(in context: DrawingContext) {
        do { try resolved().draw(in: context) } catch { context.fail(error) }
    }

    package func size(around natural: CGSize, labelHeight: CGFloat) -> CGSize {
        // Bad settings are named when the gauge is drawn, which a size that is not finite would prevent.
        guard natural.width > 0, natural.height > 0, (natural.width + natural.height).isFinite else {
            return CGSize(width: 100, height: 100)
        }
        let hasLabel = !labels.label.filling(text: label, icon: icon).isEmpty
        return CGSize(width: natural.width, height: natural.height + (hasLabel ? labelHeight : 0))
    }

    var calibratedStyle: any GaugeStyle { style.calibrated(for: scale) }
}

extension Gauge: Resolvable {
    package func resolved(isPaged: Bool) throws(TachoError) -> any Drawable { try resolved() }
}
