extension Template {
    /// Lets documents name a style of the app's own, as in `style: dots`. A knob can name it if it is a `KnobStyle`.
    ///
    /// Registering a name again replaces its style.
    ///
    /// - Throws: If a built-in style has the name, or it is not made of letters, digits, hyphens and underscores.
    public static func register(_ style: any GaugeStyle, as name: String) throws(TachoError) {
        guard !name.isEmpty, name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }) else {
            throw TachoError(
                key: "style", "\(name.quoted) cannot be a style's name", hint: "use letters, digits and hyphens")
        }
        guard !StyleCatalog.names.contains(name.foldedName) else {
            throw TachoError(key: "style", "a built-in style is called \(name.quoted) already")
        }
        StyleRegistry.styles.withLock { $0[name.foldedName] = (name, style) }
    }
}

/// The styles that an app has named.
enum StyleRegistry {
    fileprivate static let styles: Locked<[String: (name: String, style: any GaugeStyle)]> = Locked([:])

    static func style(named name: String) -> (any GaugeStyle)? {
        styles.withLock { $0.isEmpty ? nil : $0[name.foldedName]?.style }
    }

    static func style(named name: String, orAmong builtIn: [any BuiltInStyle]) -> (any GaugeStyle)? {
        style(named: name) ?? builtIn.first { $0.name == name.foldedName }
    }

    /// The name of an equal style; or if the style cannot be compared, of the only one of its type.
    static func name(of style: any GaugeStyle) -> String? {
        let alike = styles.withLock { $0.values.filter { type(of: $0.style) == type(of: style) } }.sorted {
            $0.name < $1.name
        }
        guard let hashable = style as? AnyHashable else { return alike.count == 1 ? alike[0].name : nil }
        return alike.first { $0.style as? AnyHashable == hashable }?.name
    }
}
