/// A language in which Tacho draws and speaks.
public struct Language: Hashable, Sendable {
    /// Its two-letter code, such as `de`.
    public let code: String

    /// English.
    public static let english: Language = Language(code: "en")

    package static let all: [Language] = [.english]

    /// How it writes dates, and numbers too, unless the caller names a locale.
    var locale: Locale { Locale(identifier: self == .english ? "en_GB" : code) }

    var phrases: [Phrase: String] { Phrase.english }
}
