/// Reads colours as CSS writes them, and the theme's own names.
package enum ColorParser {
    private static let clearNames: [String] = ["transparent", "none", "clear"]
    /// Every colour that has a name.
    package static let names: [String] =
        Color.Role.allCases.map(\.rawValue) + NamedColors.css.keys.sorted() + clearNames

    /// The shortest text that reads back as exactly `color`.
    package static func text(of color: Color) -> String {
        if let role = color.role { return role.rawValue }
        let channels = [color.red, color.green, color.blue] + (color.alpha < 1 ? [color.alpha] : [])
        let hex = "#" + channels.map { String(Int(($0 * 255).rounded()) + 256, radix: 16).dropFirst() }.joined()
        if parse(hex) == color { return hex }
        // The digits are moved as text, since multiplying by 100 would round.
        let shares = channels.map { share -> String in
            let short = DecimalNumber(share).shifted(by: 2).value.typed
            let parts = String(share).split(separator: "e")
            let whole = "\(parts[0])e\((parts.dropFirst().first.flatMap { Int($0) } ?? 0) + 2)"
            return (hundredth(of: short[...]) == share ? short : whole) + "%"
        }
        return "rgb(\(shares.joined(separator: " ")))"
    }

    package static func parse(_ given: String) -> Color? {
        guard given.utf8.count < 200 else { return nil }
        let text = given.trimmed.lowercased()
        if let role = Color.Role(rawValue: text) { return Color(role: role) }
        if let hex = NamedColors.css[text] { return Color(hex: hex) }
        if clearNames.contains(text) { return .clear }
        if text.first == "#" { return hexadecimal(text.dropFirst()) }
        guard let open = text.firstIndex(of: "("), text.last == ")" else { return nil }
        let parts = text[open...].dropFirst().dropLast().split { ", /".contains($0) }
        guard (3...4).contains(parts.count), let alpha = parts.count == 4 ? share(parts[3], of: 1) : 1 else {
            return nil
        }
        switch text[..<open] {
        case "rgb", "rgba":
            let channels = parts.prefix(3).compactMap { share($0, of: 255) }
            return channels.count == 3
                ? Color(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha) : nil
        case "hsl", "hsla":
            guard let hue = degrees(parts[0]), let saturation = share(parts[1], of: 100),
                let lightness = share(parts[2], of: 100)
            else { return nil }
            return color(hue: hue, saturation: saturation, lightness: lightness, alpha: alpha)
        default: return nil
        }
    }

    /// A percentage, or a number out of `whole`. As in CSS, one past its range is clamped, and `none` is 0.
    private static func share(_ part: Substring, of whole: Double) -> Double? {
        if part == "none" { return 0 }
        let share = part.last == "%" ? hundredth(of: part.dropLast()) : Double(part).map { $0 / whole }
        return share.flatMap { $0.isFinite ? $0.clamped(0, 1) : nil }
    }

    /// The exponent is lowered as text, so that 70% is exactly 0.7.
    private static func hundredth(of number: Substring) -> Double? {
        let parts = number.split(separator: "e", maxSplits: 1, omittingEmptySubsequences: false)
        return Int16(parts.count == 2 ? parts[1] : "0").flatMap { Double("\(parts[0])e\(Int($0) - 2)") }
    }

    private static func degrees(_ part: Substring) -> Double? {
        if part == "none" { return 0 }
        let units: [(name: String, degrees: Double)] = [("deg", 1), ("grad", 0.9), ("rad", 180 / .pi), ("turn", 360)]
        let unit = units.first { part.hasSuffix($0.name) } ?? ("", 1)
        return Double(part.dropLast(unit.name.count)).map { $0 * unit.degrees }.flatMap { $0.isFinite ? $0 : nil }
    }

    private static func color(hue: Double, saturation: Double, lightness: Double, alpha: Double) -> Color {
        let chroma = saturation * (1 - abs(2 * lightness - 1))
        // A channel is full within 60° of its own hue, and empty from 120° away.
        func channel(at own: Double) -> Double {
            lightness + chroma * ((2 - abs((hue - own).remainder(dividingBy: 360)) / 60).clamped(0, 1) - 0.5)
        }
        return Color(red: channel(at: 0), green: channel(at: 120), blue: channel(at: 240), alpha: alpha)
    }

    private static func hexadecimal(_ digits: Substring) -> Color? {
        guard [3, 4, 6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit) else { return nil }
        let full = digits.count <= 4 ? String(digits.flatMap { [$0, $0] }) : String(digits)
        return UInt32(full.count == 6 ? full + "ff" : full, radix: 16).map {
            Color(hex: $0 >> 8, alpha: Double($0 & 255) / 255)
        }
    }
}
