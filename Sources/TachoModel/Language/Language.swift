/// A language in which Tacho draws and speaks. The translations are a model's.
public struct Language: Hashable, Sendable {
    /// Its two-letter code, such as `de`.
    public let code: String

    /// English.
    public static let english: Language = Language(code: "en")
    /// German.
    public static let german: Language = Language(code: "de")
    /// French.
    public static let french: Language = Language(code: "fr")
    /// Spanish.
    public static let spanish: Language = Language(code: "es")
    /// Italian.
    public static let italian: Language = Language(code: "it")
    /// Portuguese, as it is written in Brazil.
    public static let portuguese: Language = Language(code: "pt")
    /// Dutch.
    public static let dutch: Language = Language(code: "nl")
    /// Polish.
    public static let polish: Language = Language(code: "pl")
    /// Japanese.
    public static let japanese: Language = Language(code: "ja")
    /// Chinese, in simplified characters.
    public static let chinese: Language = Language(code: "zh")

    package static let all: [Language] = [
        .english, .german, .french, .spanish, .italian, .portuguese, .dutch, .polish, .japanese, .chinese,
    ]

    /// How it writes dates, and numbers too, unless the caller names a locale.
    package var locale: Locale { Locale(identifier: self == .english ? "en_GB" : code) }

    /// What chooses its forms of the characters that Chinese and Japanese share.
    package var fontTag: String? {
        switch self {
        case .japanese: "ja"
        case .chinese: "zh-cn"
        default: nil
        }
    }

    /// What stands between a date and a time of day.
    var timeSeparator: String { fontTag == nil ? ", " : " " }

    /// Its phrases, which are cut at their slots when the language is first used.
    var patterns: [Phrase: Placeholders] {
        Self.usedPatterns.withLock { used in
            if let known = used.first(where: { $0.language == self }) { return known.patterns }
            let patterns = phrases.mapValues { Placeholders($0) }
            used.append((self, patterns))
            return patterns
        }
    }

    private static let usedPatterns: Locked<[(language: Language, patterns: [Phrase: Placeholders])]> = Locked([])

    var phrases: [Phrase: String] {
        switch self {
        case .german: Phrase.german
        case .french: Phrase.french
        case .spanish: Phrase.spanish
        case .italian: Phrase.italian
        case .portuguese: Phrase.portuguese
        case .dutch: Phrase.dutch
        case .polish: Phrase.polish
        case .japanese: Phrase.japanese
        case .chinese: Phrase.chinese
        default: Phrase.english
        }
    }
}
