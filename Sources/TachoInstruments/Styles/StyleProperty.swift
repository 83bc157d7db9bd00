/// One setting of a built-in style. The one description serves checking, documents, the schema and `tacho styles`.
package struct StyleProperty<Style>: @unchecked Sendable {
    package let name: String
    package let summary: String
    package let valueType: Any.Type
    package let get: (Style) -> Any
    package let set: (inout Style, Any) -> Void
    /// The numbers that it takes, if it is one.
    package private(set) var range: ClosedRange<Double>?
    /// What is wrong with the style's value, if anything.
    private(set) var fault: (Style) -> String?

    init<Value>(
        _ name: String, _ path: WritableKeyPath<Style, Value>, _ summary: String,
        fault: @escaping (Value) -> String? = { _ in nil }
    ) {
        self.name = name
        self.summary = summary
        valueType = Value.self
        get = { $0[keyPath: path] }
        set = { style, value in if let value = value as? Value { style[keyPath: path] = value } }
        self.fault = { fault($0[keyPath: path]) }
    }

    static func length(
        _ name: String, _ path: WritableKeyPath<Style, CGFloat>, _ summary: String,
        in range: ClosedRange<Double> = 0...10_000
    ) -> Self {
        Self(name, path, summary) { outside(range, $0) }.stating(range)
    }

    /// A length whose range depends on the style's other properties.
    static func length(
        _ name: String, _ path: WritableKeyPath<Style, CGFloat>, _ summary: String,
        range: @escaping (Style) -> ClosedRange<Double>
    ) -> Self {
        var property = Self(name, path, summary)
        property.fault = { outside(range($0), $0[keyPath: path]) }
        return property
    }

    static func angle(_ name: String, _ path: WritableKeyPath<Style, Angle>, _ summary: String) -> Self {
        Self(name, path, summary) { outside(-3600...3600, $0.degrees) }.stating(-3600...3600)
    }

    package static func count(
        _ name: String, _ path: WritableKeyPath<Style, Int>, _ summary: String, upTo limit: Double
    )
        -> Self
    {
        Self(name, path, summary) { outside(0...limit, Double($0)) }.stating(0...limit)
    }

    private func stating(_ range: ClosedRange<Double>) -> Self {
        var property = self
        property.range = range
        return property
    }

    static func outside(_ range: ClosedRange<Double>, _ value: Double) -> String? {
        range.contains(value)
            ? nil : "must be from \(range.lowerBound.typed) to \(range.upperBound.typed), not \(value.typed)"
    }
}

extension StyleProperty where Style: RoundStyle {
    static var angles: [Self] {
        [
            .angle("startAngle", \.startAngle, "Where the scale starts, in degrees clockwise from twelve o'clock"),
            .angle("endAngle", \.endAngle, "Where the scale ends"),
        ]
    }
}

/// A style with properties, which documents can name and set.
package protocol BuiltInStyle: DescribedStyle, Hashable {
    var summary: String { get }
    var properties: [StyleProperty<Self>] { get }
}

extension BuiltInStyle {
    package var settingFaults: [TachoError] {
        properties.compactMap { property in
            property.fault(self).map { TachoError(key: "style.\(property.name)", "\(property.name) \($0)") }
        }
    }
}
