/// One of Grafana's colours, made fit for white paper.
struct Shade {
    enum Hue { case red, orange, green, other }

    private static let hues: [String: UInt32] = [
        "red": 0xd9363e, "orange": 0xf07f13, "yellow": 0xecc51c, "green": 0x4a9e45, "blue": 0x3573d6,
        "purple": 0x9a55c7, "text": 0x3f4652, "black": 0x000000, "white": 0xffffff, "gray": 0x808080,
        "grey": 0x808080,
    ]
    /// How far each lies towards white, or below zero towards black.
    private static let tones: [(prefix: String, lightness: Double)] = [
        ("super-light-", 0.45), ("light-", 0.22), ("semi-dark-", -0.1), ("dark-", -0.2), ("", 0),
    ]
    /// Dashboards are made on a dark ground, where colours are paler than can be seen on paper.
    private static let palest: Double = 0.72
    private static let darkestFill: Double = 0.42
    /// How far a darker fill moves towards white.
    private static let fillLift: Double = 0.12
    /// A colour whose parts differ by no more than this is a grey.
    private static let greyRange: Double = 0.12

    /// Red, green and blue, from 0 to 1.
    private let parts: [Double]

    /// Nil if it is transparent or unknown.
    init?(_ color: JSON) {
        guard let text = color.string?.lowercased().trimmed, let found = Self.parts(of: text), found.count >= 3,
            found.dropFirst(3).first != 0
        else { return nil }
        parts = found.prefix(3).map { $0.clamped(0, 1) }
    }

    var hue: Hue {
        let (red, green, blue) = (parts[0], parts[1], parts[2])
        guard let high = parts.max(), let low = parts.min(), high - low > Self.greyRange else { return .other }
        let degrees = atan2(3.0.squareRoot() * (green - blue), 2 * red - green - blue) * 180 / .pi
        return switch degrees {
        case -20..<15: .red
        case 15..<40: .orange
        case 75..<165: .green
        default: .other
        }
    }

    var written: String { Self.hex(luma > Self.palest ? parts.map { $0 * Self.palest / luma } : parts) }

    /// For a solid area. A dark one is a little lighter, since Grafana's fill lets the ground through.
    var writtenAsFill: String {
        luma < Self.darkestFill ? Self.hex(parts.map { $0 + (1 - $0) * Self.fillLift }) : written
    }

    private var luma: Double { 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2] }

    private static func hex(_ parts: [Double]) -> String {
        "#" + parts.map { String(format: "%02x", Int(($0 * 255).rounded())) }.joined()
    }

    private static func parts(of text: String) -> [Double]? {
        if text.hasPrefix("#") {
            let digits = text.dropFirst().compactMap(\.hexDigitValue)
            guard digits.count == text.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
            guard digits.count > 4 else { return digits.map { Double($0) / 15 } }
            return stride(from: 0, to: digits.count, by: 2).map { Double(digits[$0] * 16 + digits[$0 + 1]) / 255 }
        }
        if text.hasPrefix("rgb") {
            return text.split { !$0.isNumber && $0 != "." }.compactMap { Double($0) }.map { $0 / 255 }
        }
        guard let tone = tones.first(where: { text.hasPrefix($0.prefix) }),
            let hue = hues[String(text.dropFirst(tone.prefix.count))]
        else { return nil }
        return [16, 8, 0].map { (shift: UInt32) in
            let part = Double(hue >> shift & 0xff) / 255
            return part + tone.lightness * (tone.lightness > 0 ? 1 - part : part)
        }
    }
}
