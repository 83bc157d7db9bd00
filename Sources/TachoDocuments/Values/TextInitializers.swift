// For settings that reach an app as text, as a request's do. None of these opens a file.

extension Color {
    /// Reads a colour as a document has it: a CSS name, `#0a84ff`, `rgb()`, `hsl()`, or a theme's, such as `warning`.
    public init(text: String) throws(TachoError) { self = try ColorParser.read(text) }
}

extension Length {
    /// Reads a number with `mm`, `cm`, `in`, `pt` or `px`, such as `80mm`. A bare number is pixels.
    public init(text: String) throws(TachoError) { self = try SizeParser.length(text, bare: .pixels(1)) }
}

extension Gauge {
    /// The same gauge in the built-in or registered style of this name, such as `steel`.
    ///
    /// - Throws: If there is none, with the name that may have been meant.
    public func gaugeStyle(named name: String) throws(TachoError) -> Gauge {
        guard let style = StyleRegistry.style(named: name, orAmong: StyleCatalog.gauges) else {
            throw .unknown("style", name, among: StyleCatalog.gauges)
        }
        return gaugeStyle(style)
    }
}

extension Knob {
    /// The same knob in the built-in or registered style of this name, such as `studio`.
    ///
    /// - Throws: If there is none, with the name that may have been meant.
    public func knobStyle(named name: String) throws(TachoError) -> Knob {
        guard let style = StyleRegistry.style(named: name, orAmong: StyleCatalog.knobs) as? any KnobStyle else {
            throw .unknown("knob style", name, among: StyleCatalog.knobs)
        }
        return knobStyle(style)
    }
}

extension TachoError {
    fileprivate static func unknown(_ kind: String, _ name: String, among styles: [any BuiltInStyle]) -> TachoError {
        TachoError(
            key: "style", "unknown \(kind) \(name.quoted)",
            hint: Suggestion.hint(for: name, among: styles.map { $0.name }))
    }
}
