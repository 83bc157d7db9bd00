/// Reads `style`: a built-in style's name and properties, a file, an app's own style, or parts.
package final class StyleReader: Sendable {
    private let entry: StyleCatalog.Entry
    /// Made on first use, since the keys of all styles would slow every start.
    private let table: Locked<KeyTable<any GaugeStyle>?> = Locked(nil)

    package static let gauges: [StyleReader] = StyleCatalog.gaugeEntries.map { StyleReader($0) }
    package static let knobs: [StyleReader] = StyleCatalog.knobEntries.map { StyleReader($0) }

    /// The keys that say which style to start from.
    private static let baseKeys: [String] = ["name", "extends"]

    private init(_ entry: StyleCatalog.Entry) { self.entry = entry }

    package var name: String { entry.name }
    package var summary: String { entry.make().summary }
    var blank: any GaugeStyle { entry.make() }

    var keys: KeyTable<any GaugeStyle> {
        table.withLock { table in
            let keys = table ?? entry.make().keyTable
            table = keys
            return keys
        }
    }

    fileprivate static func table<Style: BuiltInStyle>(of style: Style) -> KeyTable<any GaugeStyle> {
        KeyTable(
            style.properties.compactMap { property in
                guard let type = property.valueType as? any DocumentValue.Type else { return nil }
                var key = Key<any GaugeStyle>(
                    property.name, property.summary, schema: Self.schema(of: type, in: property.range)
                ) { root, node, reader in
                    guard var style = root as? Style, let value = type.read(node, with: reader) else { return }
                    property.set(&style, value)
                    root = style
                }
                key.get = { property.get($0 as? Style ?? style) }
                return key
            })
    }

    private static func schema(of type: any DocumentValue.Type, in range: ClosedRange<Double>?) -> Schema {
        guard let range else { return type.schema }
        if type == Int.self { return .wholeNumber(in: Int(range.lowerBound)...Int(range.upperBound)) }
        return type.schema.adding("minimum", .number(Int(range.lowerBound))).adding(
            "maximum", .number(Int(range.upperBound)))
    }

    /// Each property's name, default and meaning.
    package func listing() -> [(name: String, value: String, summary: String)] {
        keys.keys.map { key in
            let written = try? DocumentWriter.node(key.get?(blank) as Any)
            let items = written?.items.map { $0.isEmpty ? "none" : "\($0.count) items" }
            let size = (key.get?(blank) as? Font).map { Double($0.size).typed }
            return (key.name, written?.text ?? items ?? size ?? "automatic", key.summary)
        }
    }

    static func read(_ node: Node, isKnob: Bool, with reader: Reader) -> (any GaugeStyle)? {
        let map = node.expanded
        guard map.entries != nil else {
            reader.mismatch(map, "a style's name or file, or a map")
            return nil
        }
        let shaping = map.keeping { PartsStyleReader.keys.has($0) }
        let baseKey = baseKeys.last { map[$0]?.isNull == false }
        let isOwn = baseKey == nil && map["parts"] != nil
        var style: any GaugeStyle = isOwn ? PartsStyleReader.blank : (isKnob ? knobs : gauges)[0].blank
        if let baseKey, let name = map[baseKey] {
            let found =
                baseKey == "name"
                ? base(name, isKnob: isKnob, with: reader)
                : reader.within(.key(baseKey)) { base(name, isKnob: isKnob, with: reader) }
            guard let found else { return nil }
            style = found
        }
        let others = baseKeys + PartsStyleReader.keys.keys.map { $0.name.lowercased() }
        guard !isOwn else {
            guard reader.read(map, into: &style, keys: angleKeys, alsoAllowing: others),
                var parts: any GaugeStyle = PartsStyleReader.read(shaping, over: PartsStyleReader.blank, with: reader)
            else { return nil }
            return reader.read(map, into: &parts, keys: angleKeys, alsoAllowing: others) ? parts : nil
        }
        guard reader.read(map, into: &style, keys: keys(of: style), alsoAllowing: others) else { return nil }
        guard shaping.entries?.isEmpty == false else { return style }
        guard let parts = PartsStyle(extending: style) else {
            reader.report(
                at: shaping.entries?.first?.place ?? map.place,
                "\(style.styleName) is drawn by its own code, so it has no parts to change",
                hint: "set its properties, or extend a style such as dial")
            return nil
        }
        return PartsStyleReader.read(shaping, over: parts, with: reader)
    }

    private static func base(_ name: Node, isKnob: Bool, with reader: Reader) -> (any GaugeStyle)? {
        if let text = name.text, StyleFiles.isFileName(text) {
            return StyleFiles.read(name, isKnob: isKnob, with: reader)
        }
        if let own = name.text.flatMap(StyleRegistry.style(named:)), !isKnob || own is any KnobStyle { return own }
        let otherKind = isKnob ? "gauge" : "knob"
        return reader.choice(
            name, isKnob ? "knob style" : "style", among: (isKnob ? knobs : gauges).map { ($0.name, $0) }
        ) { typed in
            (isKnob ? gauges : knobs).contains { $0.name == typed.lowercased() }
                ? "that is a \(otherKind)'s style: use tacho \(otherKind), or type: \(otherKind)" : nil
        }?.blank
    }

    /// What any round style takes.
    private static let angleKeys: KeyTable<any GaugeStyle> = KeyTable(
        [("startAngle", true), ("endAngle", false)].map { name, isStart in
            Key(name, isStart ? "Where the first arc starts" : "Where the first arc ends") {
                (style: inout any GaugeStyle, angle: Angle) in
                guard var round = style as? any RoundStyle else { return }
                if isStart { round.startAngle = angle } else { round.endAngle = angle }
                style = round
            }
        })

    private static func keys(of style: any GaugeStyle) -> KeyTable<any GaugeStyle> {
        if let parts = style as? PartsStyle { return parts.properties.isEmpty ? KeyTable([]) : angleKeys }
        let own = (gauges + knobs).first { $0.name == style.styleName && type(of: $0.blank) == type(of: style) }
        return own?.keys ?? (style is any RoundStyle ? angleKeys : KeyTable([]))
    }

    /// One style laid over another. When it takes the other's place, what only the old one had is dropped.
    static func layered(_ lower: Node, under upper: Node) -> Node {
        let lower = lower.expanded
        let upper = upper.expanded
        func base(of style: Node) -> String? { (style["extends"] ?? style["name"])?.text }
        guard let name = base(of: upper) else {
            let isWhole = upper["parts"] != nil && (upper["size"] != nil || upper["tracks"] != nil)
            return isWhole ? upper : lower.merging(upper)
        }
        guard name != base(of: lower) else { return lower.merging(upper) }
        func takes(_ key: String, _ name: String?) -> Bool {
            (gauges + knobs).contains { $0.name == name?.lowercased() && $0.keys.has(key) }
        }
        let hasParts = lower["parts"] != nil
        let kept = lower.keeping { key in
            let isShaping = hasParts && PartsStyleReader.keys.has(key)
            return !baseKeys.contains(key) && !isShaping && (takes(key, name) || !takes(key, base(of: lower)))
        }
        return kept.merging(upper)
    }

    static var schema: Schema {
        let file = Schema.matching("/|\\.([yY][aA]?[mM][lL]|[jJ][sS][oO][nN])$")
        let base = Schema.either([.names(StyleCatalog.names), file])
        let shaping = PartsStyleReader.keys.properties
        let properties = (gauges + knobs).flatMap(\.keys.properties)
        let anyProperty = Set(properties.map(\.0)).sorted().map { ($0, Schema.flag(true)) }
        let named = (gauges + knobs).map {
            Schema.map(
                [("name", Schema.names([$0.name]).described("The name of one of the built-in styles"))]
                    + $0.keys.properties
            ).described($0.summary)
        }
        let extending = baseKeys.map { key in
            Schema.map(
                [
                    (
                        key,
                        (key == "name" ? file : base).described(
                            """
                            The style to start from. `extends` takes a name or a file, and that style's properties may \
                            stand beside it. Paths in a style file start from its folder
                            """)
                    )
                ] + shaping + anyProperty,
                required: [key])
        }
        return .either([base, .map(shaping + angleKeys.properties, required: ["parts"])] + extending + named)
    }

    /// The keys inside a style whose braces are the instrument's, or that name files.
    static var keyTraits: [(String, KeyTraits)] { [("parts", .literal), ("extends", .file)] }

    /// The pieces of the schema that `style` refers to.
    static var definitions: [(String, Schema)] {
        [
            ("style", schema), ("part", Part.definition), ("tracks", TrackList.definition),
            ("paint", Part.Paint.definition),
            ("length", Measure.definition), ("place", StylePoint.definition), ("box", StyleBox.definition),
            ("stroke", Part.Stroke.definition), ("when", Conditions.keys.schema),
            ("shadow", .either([Measure.schema, Part.Shadow.keys.schema])), ("form", Part.Form.definition),
            ("partReading", Part.Source.definition),
        ]
    }
}

extension BuiltInStyle {
    fileprivate var keyTable: KeyTable<any GaugeStyle> { StyleReader.table(of: self) }
}
