/// Text that is pasted from a web page or a word processor has no-break spaces where YAML needs plain ones.
enum NoBreakSpaces {
    /// The text with plain spaces in its indentation and after its keys. Those inside values stay.
    static func mended(_ bytes: [UInt8]) -> [UInt8] {
        guard zip(bytes, bytes.dropFirst()).contains(where: { $0 == 0xC2 && $1 == 0xA0 }) else { return bytes }
        let lines = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
        return Array(lines.map { mended(String(decoding: $0, as: UTF8.self)) }.joined(separator: "\n").utf8)
    }

    private static func mended(_ line: String) -> String {
        var result = String.UnicodeScalarView()
        var expectsKey = true
        var followsKey = false
        var hasBracket = false
        var quote: Unicode.Scalar?
        for scalar in line.unicodeScalars {
            let isSpace = scalar == " " || scalar == "\u{A0}"
            result.append(isSpace && quote == nil && (expectsKey || followsKey) ? " " : scalar)
            if isSpace { continue }
            if quote != nil || ((scalar == "\"" || scalar == "'") && (expectsKey || followsKey)) {
                quote = quote == scalar ? nil : quote ?? scalar
                followsKey = false
                continue
            }
            let opens = (scalar == "{" || scalar == "[") && (expectsKey || followsKey)
            hasBracket = hasBracket || opens
            followsKey = scalar == ":" && expectsKey
            let isInKey = scalar.isASCII && (scalar.properties.isAlphabetic || "-$_".unicodeScalars.contains(scalar))
            expectsKey = opens || (scalar == "," && hasBracket) || (expectsKey && isInKey)
        }
        return String(result)
    }
}
