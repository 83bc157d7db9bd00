extension Part {
    /// A reading as a number. Unless `alarm` is false, a plain one stands on a plate in a critical alarm.
    public static func readout(
        form: Form? = nil, size: CGFloat? = nil, weight: Font.Weight? = nil, digits: Int? = nil, decimals: Int? = nil,
        unit: UnitPlace? = nil, align: Alignment? = nil, box: CGRect? = nil, alarm: Bool? = nil
    ) -> Part {
        Part(
            ReadoutPart(
                form: form, size: size, weight: weight, digits: digits, decimals: decimals, unit: unit,
                alignment: align, box: box, showsAlarm: alarm))
    }
}

/// A plain readout is text. ``DigitDisplay`` draws the forms that have a cell for each digit.
struct ReadoutPart: StackableKind {
    private static let longestUnitBeside: Int = 5

    var form: Part.Form?
    var size: CGFloat?
    var weight: Font.Weight?
    var digits: Int?
    var decimals: Int?
    var unit: Part.UnitPlace?
    var alignment: Part.Alignment?
    var box: CGRect?
    var showsAlarm: Bool?

    static let name: String = "readout"
    static let summary: String = "The reading, written out"
    static let hasLettering: Bool = true
    static let settings: [PartSetting<Self>] = [
        .form(\.form, among: [.plain, .seven, .drum]), .textSize(\.size), .weight(\.weight),
        .count("digits", \.digits, "The cells of a display or drum", in: 1...20),
        .count("decimals", \.decimals, "Its decimals", in: 0...15),
        PartSetting(
            "unit", \.unit,
            """
            Where the unit stands. By default, it is beside the number, and only a long one in a stack goes \
            below
            """),
        .align(\.alignment), .box(\.box),
        PartSetting("alarm", \.showsAlarm, "Whether it stands on a solid plate in a critical alarm"),
    ]

    var isStackable: Bool { form == nil || form == .plain }

    /// Digits in cells have no place for a unit, so one that is asked for there is noted as left out.
    var wantsUnit: Bool { unit != .hidden && (isStackable || unit != nil) }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard !isStackable, let gauge = layout.gauge else { return [] }
        let display = DigitDisplay(readout: self, part: part, canvas: layout.canvas, gauge: gauge)
        return form == .drum ? display.drums() : display.sevenSegments()
    }

    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        guard isStackable else { return [] }
        return TextPlacer(part: part, layout: layout, box: box, alignment: alignment)
            .place { lines(of: part, in: layout, unitBelow: $0 && unit == .below) }
    }

    func lines(of part: PlacedPart, in layout: PartLayout, unitBelow: Bool) -> [GaugeText] {
        let size = part.length(size, or: 30)
        guard let gauge = layout.gauge, var text = number(of: part, in: gauge, size: size) else { return [] }
        var below: [GaugeText] = []
        if text.spans.count == 2, unit == .hidden || (unitBelow && standsBelow(text.spans[1].text)) {
            var unitSpan = text.spans.removeLast()
            text.samples = text.samples.map { Array($0.prefix(1)) }
            unitSpan.scale = 1
            // The unit is the size of a label, but stays between a third and three fifths of its number's.
            let unitSize = max(size * 0.34, min(size * 0.6, part.usual(12.5)))
            if unit != .hidden { below = [GaugeText(spans: [unitSpan], size: unitSize)] }
        } else if case let legibleShare = layout.canvas.smallestText / size, legibleShare <= 1 {
            // In a small picture, the unit grows toward the size of its number sooner than be left out.
            text = text.changingSpans { if $0.item == .unit { $0.scale = max($0.scale, legibleShare * 0.95) } }
        }
        return part.lettered(
            [part.source == .value && showsAlarm ?? true ? text.alarmed(as: gauge) : text] + below, on: gauge.face)
    }

    /// Unless the part says, only a long unit takes a line of its own.
    private func standsBelow(_ name: String) -> Bool {
        unit == nil ? name.count > Self.longestUnitBeside : unit == .below && name != "%" && name != "°"
    }

    /// The number with its unit beside it; nil if it is not to be shown.
    private func number(of part: PlacedPart, in gauge: GaugeConfiguration, size: CGFloat) -> GaugeText? {
        let weight = weight ?? .semibold
        let color = part.textColor(in: gauge, or: .ink)
        // Words that the caller put in place of the number have no decimals to change.
        if part.source == .value, !part.isConverted,
            decimals == nil || gauge.labels.current.text != gauge.reading.quantity.number
        {
            guard gauge.showsReadout || unit != .hidden || gauge.reading.state == .noData else { return nil }
            return gauge.readoutText(size: size, weight: weight, color: color)
        }
        guard !gauge.isFaceOnly, gauge.showsReadout || part.source != .value,
            let reading = part.readings(of: gauge).first
        else { return nil }
        let quantity = quantity(of: reading, hasGaugesUnit: part.source.isBuiltIn && !part.isConverted, on: gauge.face)
        var text = gauge.text(for: quantity, size: size, weight: weight, color: color)
        if part.source == .value { text.spans[0].item = .readout }
        return text
    }

    /// The reading with the part's own decimals, if it has any. A sum of money keeps its currency's.
    private func quantity(of reading: Reading, hasGaugesUnit: Bool, on face: GaugeFace) -> Quantity {
        let given = reading.quantity
        guard let decimals, let value = reading.value else { return given }
        guard hasGaugesUnit else {
            let rounded = DecimalNumber(value).rounded(decimals: decimals)
            return Quantity(
                number: face.numbers.symbols.write(rounded, decimals: decimals),
                unit: given.plainUnit, percentGap: given.percentGap)
        }
        guard !face.numbers.isCurrency else { return given }
        return face.numbers.readout(
            value, unit: given.plainUnit, on: face.scale, decimals: decimals, power: nil, edges: [])
    }
}
