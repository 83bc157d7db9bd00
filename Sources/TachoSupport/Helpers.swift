extension Comparable {
    /// The nearest value in `lower...upper`. NaN gives `lower`, so the result is safe to convert to an integer.
    @inlinable package func clamped(_ lower: Self, _ upper: Self) -> Self {
        self >= lower ? (self <= upper ? self : upper) : lower
    }
}

extension Double {
    /// The number as a person would type it, for messages.
    package var typed: String { abs(self) < 1e15 && self == rounded() ? String(Int64(self)) : String(self) }
}

extension Int {
    /// The number with its thousands marked, for messages.
    package var grouped: String {
        self < 1000 ? String(self) : (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
    }
}

extension StringProtocol {
    /// The text without white space at either end.
    package var trimmed: String {
        let text = String(self)
        guard let first = text.utf8.first, let last = text.utf8.last else { return "" }
        if (33..<127).contains(first), (33..<127).contains(last) { return text }
        return trimmingCharacters(in: .whitespacesAndNewlines)
    }
}

extension String {
    /// The text on one line, with a space for each line break and control character.
    package var withoutControls: String {
        if utf8.allSatisfy({ $0 >= 32 && $0 < 127 }) { return self }
        let scalars = unicodeScalars.lazy.map { scalar -> Unicode.Scalar in
            switch scalar.value {
            case 0..<32, 127..<160, 0x2028, 0x2029, 0xFFFE, 0xFFFF: " "
            default: scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }

    /// Stricter than `==`, which takes "é" for equal to an "e" with an accent after it.
    package func hasSameBytes(as other: String) -> Bool {
        var (own, other) = (self, other)
        return own.withUTF8 { own in other.withUTF8 { own.elementsEqual($0) } }
    }

    /// The text in quotes, shortened if long, for messages.
    package var quoted: String {
        let start = String(UnicodeScalarView(unicodeScalars.prefix(60)))
        return "\"\(start.withoutControls)\(start.utf8.count < utf8.count ? "…" : "")\""
    }
}

/// A hash that, unlike `Hasher`, is the same in every process (64-bit FNV-1a).
@inlinable package func stableDigest(_ bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
}

/// The same as letters and digits, for a name.
@inlinable package func stableHash(_ bytes: some Sequence<UInt8>) -> String { String(stableDigest(bytes), radix: 36) }

extension [String?] {
    /// The bytes of those texts that have more than one spelling. `==` takes Ω, the ohm sign, for the Greek letter, so
    /// a cache's key holds these too, or whichever spelling came first would be written for both.
    package var spellings: [UInt8] {
        reduce(into: []) { bytes, text in
            if let text, text.utf8.contains(where: { $0 >= 0x80 }) { bytes += text.utf8 }
        }
    }
}
