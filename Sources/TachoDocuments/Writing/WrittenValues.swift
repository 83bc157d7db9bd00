extension Node: WrittenValue { func written() -> Node { self } }
extension String: WrittenValue { func written() -> Node { DocumentWriter.text(self) } }
extension Bool: WrittenValue { func written() -> Node { DocumentWriter.bare(String(self)) } }
extension Int: WrittenValue { func written() -> Node { DocumentWriter.bare(String(self)) } }
extension Double: WrittenValue { func written() -> Node { isNaN ? DocumentWriter.null : DocumentWriter.bare(typed) } }
extension CGFloat: WrittenValue { func written() -> Node { Double(self).written() } }
extension Angle: WrittenValue { func written() -> Node { degrees.written() } }
extension Color: WrittenValue { func written() -> Node { ColorParser.text(of: self).written() } }
extension Locale: WrittenValue { func written() -> Node { identifier.written() } }
extension Language: WrittenValue { func written() -> Node { code.written() } }
extension Font.Weight: WrittenValue { func written() -> Node { value.written() } }

extension Length: WrittenValue {
    /// In millimetres if that is exact.
    func written() -> Node {
        let short = (millimeters * 100).rounded() / 100
        if isPhysical, Length.millimeters(short) == self { return (short.typed + "mm").written() }
        return (points.typed + (isPhysical ? "pt" : "px")).written()
    }
}

extension Optional: WrittenValue {
    func written() throws(TachoError) -> Node {
        guard let self else { return DocumentWriter.null }
        return try DocumentWriter.node(self)
    }
}

extension Array: WrittenValue {
    func written() throws(TachoError) -> Node { DocumentWriter.list(try map(DocumentWriter.node)) }
}

extension Dictionary: WrittenValue where Key == String {
    func written() throws(TachoError) -> Node {
        DocumentWriter.map(
            try sorted { $0.key < $1.key }.map { entry throws(TachoError) in
                (entry.key, try DocumentWriter.node(entry.value))
            })
    }
}

extension Detents: WrittenValue {
    func written() throws(TachoError) -> Node { names.isEmpty ? count.written() : try names.written() }
}

extension Theme: WrittenValue {
    /// From whichever built-in theme leaves the least to say.
    func written() throws(TachoError) -> Node {
        var shortest: [(String, Node)]?
        for (name, base) in Self.named where background != nil || base.background == nil {
            let changes = try DocumentWriter.entries(of: self, unlike: base, keys: Self.keys)
            if changes.isEmpty { return name.written() }
            if changes.count + 1 < shortest?.count ?? .max { shortest = [("name", name.written())] + changes }
        }
        return DocumentWriter.map(shortest ?? [])
    }
}

extension Paper: WrittenValue {
    func written() -> Node {
        let sides = [width, height].map { $0.written().text ?? "" }
        return DocumentWriter.map([("size", sides.joined(separator: "x").written()), ("margin", margin.written())])
    }
}

extension ScaleMapping: WrittenValue {
    func written() throws(TachoError) -> Node {
        if let exponent { return DocumentWriter.map([("power", exponent.written())]) }
        if let (key, pairs) = calibration { return DocumentWriter.map([(key, try pairs.written())]) }
        return (self == .logarithmic ? "log" : self == .cyclic ? "cyclic" : "linear").written()
    }
}

extension History: WrittenValue {
    func written() throws(TachoError) -> Node {
        guard period != nil else { return try points.map(\.value).written() }
        let style = Date.ISO8601FormatStyle(
            timeZoneSeparator: .colon, includingFractionalSeconds: true, timeZone: timeZone)
        return DocumentWriter.list(
            try points.map { point throws(TachoError) in
                // The style cuts digits off, so the time is put in the middle of its millisecond.
                let time = point.time.map { $0.addingTimeInterval(0.0004).formatted(style) }
                return DocumentWriter.map([("time", try time.written()), ("value", try point.value.written())])
            })
    }
}
