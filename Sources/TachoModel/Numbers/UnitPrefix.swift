/// Whether large and small numbers are shortened by a prefix on the unit.
public struct UnitPrefix: Hashable, Sendable {
    package let name: String

    /// 1500 W reads 1,500 W.
    public static let none: UnitPrefix = UnitPrefix(name: "none")
    /// 1500 W reads 1.5 kW.
    public static let si: UnitPrefix = UnitPrefix(name: "si")
    /// 1536 B reads 1.5 KiB.
    public static let binary: UnitPrefix = UnitPrefix(name: "binary")

    private static let siSymbols: [String] = ["f", "p", "n", "µ", "m", "", "k", "M", "G", "T", "P", "E"]
    private static let binarySymbols: [String] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]

    private static let baseUnits: Set<Substring> = [
        "A", "Ah", "B", "b", "bar", "bit", "bps", "F", "g", "Hz", "J", "L", "l", "m", "N", "Pa", "s", "V", "VA", "var",
        "W",
        "Wh", "Ω",
    ]

    /// Whether `unit` begins with a prefix, like kW or MiB/s, so that no other can be put before it.
    package static func isPrefixed(_ unit: String) -> Bool {
        let head = unit.prefix { $0 != "/" }
        return (siSymbols + binarySymbols + ["K", "h", "c", "μ"]).contains {
            !$0.isEmpty && head.hasPrefix($0) && baseUnits.contains(head.dropFirst($0.count))
        }
    }

    /// Whether `unit` is squared or cubed, like m³. A prefix would be raised with it: 1 km³ is not 1,000 m³.
    package static func isRaised(_ unit: String) -> Bool {
        let head = unit.prefix { $0 != "/" }
        return ["²", "³", "^2", "^3", "m2", "m3"].contains(where: head.hasSuffix)
    }

    /// The power of the prefix of this system that `unit` begins with, such as 1 for kW; 0 if it has none.
    package func power(in unit: String) -> Int {
        guard self != .none, Self.isPrefixed(unit) else { return 0 }
        let head = unit.prefix { $0 != "/" }.replacing("μ", with: "µ")
        return powers.first { power in
            let mark = symbol(for: power)
            return head.hasPrefix(mark) && Self.baseUnits.contains(head.dropFirst(mark.count))
        } ?? 0
    }

    /// What one prefix is of the one before it.
    var step: Double { self == .binary ? 1024 : 1000 }
    /// The powers that have a symbol.
    var powers: ClosedRange<Int> { self == .binary ? 0...6 : -5...6 }

    /// What keeps a log's numbers short: bytes count in 1024s, and millions of any other plain unit take a prefix.
    package static func suiting(_ unit: String?, largest: Double) -> UnitPrefix {
        let head = (unit ?? "").prefix { $0 != "/" }
        if head == "B" { return largest >= 10_000 ? .binary : .none }
        return largest >= 1e6 && head != "s" && baseUnits.contains(head) ? .si : .none
    }

    /// The power of 1000 or 1024 that brings `value` to between 1 and that.
    package func power(for value: Double) -> Int {
        guard self != .none, value != 0 else { return 0 }
        if self == .binary { return Int((log2(abs(value)) / 10).clamped(0, 6)) }
        // Rounded first, so that 999.99 reads 1 k and not 1,000.
        let power = Int((Double(DecimalNumber(value).rounded(significant: 4).point - 1) / 3).rounded(.down))
        return powers.contains(power) ? power : 0
    }

    package func symbol(for power: Int) -> String {
        self == .binary ? Self.binarySymbols[power] : Self.siSymbols[power + 5]
    }

    package func scaled(_ value: Double, power: Int) -> DecimalNumber {
        self == .binary ? DecimalNumber(value / pow(1024, Double(power))) : DecimalNumber(value).shifted(by: -3 * power)
    }
}
