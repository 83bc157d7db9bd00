extension ClassicStyle: BuiltInStyle {
    package var name: String { "classic" }
    package var ground: StyleGround { .own }
    package var summary: String { "A bezelled gauge with coloured segments" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        [
            .init("outerBezelColor", \.outerBezelColor, "Colour of the outer ring"),
            .length("outerBezelWidth", \.outerBezelWidth, "Width of the outer ring"),
            .init("innerBezelColor", \.innerBezelColor, "Colour of the inner ring"),
            .length("innerBezelWidth", \.innerBezelWidth, "Width of the inner ring"),
            .init("insideColor", \.insideColor, "Colour of the face"),
            .length("segmentWidth", \.segmentWidth, "Width of the segments or bands"),
            .init("segmentColors", \.segmentColors, "Equal segments, drawn unless there are bands") {
                $0.count > 10_000 ? "has more than the limit of 10,000 colours" : nil
            },
            .angle("rotation", \.rotation, "Where the scale starts"),
            .angle("totalAngle", \.totalAngle, "How far the scale turns"),
            .init("majorTickColor", \.majorTickColor, "Colour of the major ticks"),
            .length("majorTickWidth", \.majorTickWidth, "Width of the major ticks"),
            .length("majorTickLength", \.majorTickLength, "Length of the major ticks"),
            .init("minorTickColor", \.minorTickColor, "Colour of the minor ticks"),
            .length("minorTickWidth", \.minorTickWidth, "Width of the minor ticks"),
            .length("minorTickLength", \.minorTickLength, "Length of the minor ticks"),
            .count("minorTickCount", \.minorTickCount, "Minor ticks in each segment", upTo: 10_000),
            .init("outerCenterDiscColor", \.outerCenterDiscColor, "Colour of the hub's outer disc"),
            .length("outerCenterDiscWidth", \.outerCenterDiscWidth, "Diameter of the hub's outer disc"),
            .init("innerCenterDiscColor", \.innerCenterDiscColor, "Colour of the hub's inner disc"),
            .length("innerCenterDiscWidth", \.innerCenterDiscWidth, "Diameter of the hub's inner disc"),
            .init("needleColor", \.needleColor, "Colour of the needle"),
            .length("needleWidth", \.needleWidth, "Width of the needle"),
            .init("valueFont", \.valueFont, "The readout's size, or {family, size, weight, italic}") {
                StyleProperty<Self>.outside(0...10_000, $0.size)
            },
            .init("valueColor", \.valueColor, "Colour of the text"),
        ] + StyleProperty.angles
}
