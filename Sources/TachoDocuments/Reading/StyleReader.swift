/// Reads `style` keys, from the properties that each built-in style lists.
package struct StyleReader: Sendable {
    package let name: String
    package let summary: String
    let blank: any GaugeStyle
    let keys: KeyTable<any GaugeStyle>
    /// Each property's name, default and meaning.
    package let listing: @Sendable () -> [(name: String, value: String, summary: String)]

    package static let gauges: [StyleReader] = StyleCatalog.gauges.map { StyleReader($0) }
    package static let knobs: [StyleReader] = StyleCatalog.knobs.map { StyleReader($0) }

    private init<Style: BuiltInStyle>(_ style: Style) {
        name = style.name
        summary = style.summary
        blank = style
        keys = KeyTable(
            style.properties.compactMap { property in
                guard let type = property.valueType as? any DocumentValue.Type else { return nil }
                return Key(property.name, property.summary, schema: type.schema) { root, node, reader in
                    guard var style = root as? Style, let value = type.read(node, with: reader) else { return }
                    property.set(&style, value)
                    root = style
                }
            })
        listing = { style.properties.map { ($0.name, Self.written($0.get(style)), $0.summary) } }
    }

    static func read(_ node: Node, isKnob: Bool, with reader: Reader) -> (any GaugeStyle)? {
        let (own, others) = isKnob ? (knobs, gauges) : (gauges, knobs)
        let map = node.expanded
        var chosen: StyleReader? = own[0]
        if let name = map["name"], !name.isNull {
            chosen = reader.choice(name, isKnob ? "knob style" : "style", among: own.map { ($0.name, $0) }) { typed in
                others.contains { $0.name == typed.lowercased() }
                    ? "that is a \(isKnob ? "gauge" : "knob")'s style: use tacho \(isKnob ? "gauge" : "knob"), or type: \(isKnob ? "gauge" : "knob")"
                    : nil
            }
        }
        guard let chosen else { return nil }
        var style = chosen.blank
        return reader.read(map, into: &style, keys: chosen.keys, alsoAllowing: ["name"]) ? style : nil
    }

    /// When one style takes the place of another, the settings that only the old one had are dropped.
    static func settings(of style: Node, thatSuit name: String?) -> Node {
        func keys(of name: String?) -> [KeyTable<any GaugeStyle>] {
            (gauges + knobs).filter { $0.name == name?.lowercased() }.map(\.keys)
        }
        guard let name, let old = style["name"]?.text, old != name else { return style }
        return style.keeping { key in
            keys(of: name).contains { $0.indices[key] != nil } || !keys(of: old).contains { $0.indices[key] != nil }
        }
    }

    static var schema: Schema {
        .either(
            [.names(StyleCatalog.names)]
                + (gauges + knobs).map {
                    .map([("name", Schema.names([$0.name]))] + $0.keys.properties).described($0.summary)
                })
    }

    /// A default as a document would spell it.
    private static func written(_ value: Any) -> String {
        switch value {
        case let number as CGFloat: return Double(number).typed
        case let angle as Angle: return angle.degrees.typed
        case let length as Length: return ((length.millimeters * 1000).rounded() / 1000).typed + "mm"
        case let font as Font: return Double(font.size).typed
        case let list as [Any]: return list.isEmpty ? "none" : "\(list.count) items"
        case let color as Color:
            let channels = [color.red, color.green, color.blue] + (color.alpha < 1 ? [color.alpha] : [])
            return color.role?.rawValue ?? "#"
                + channels.map { String(Int(($0 * 255).rounded()) + 256, radix: 16).dropFirst() }.joined()
        default: return Mirror(reflecting: value).displayStyle == .optional ? "automatic" : "\(value)"
        }
    }
}
