/// How an instrument writes its readout, ticks, target and change.
public struct NumberFormat: Hashable, Sendable {
    package let name: String

    /// 1,234.5.
    public static let plain: NumberFormat = NumberFormat(name: "plain")
    /// 0.451 reads 45.1%. The scale runs from 0 to 1 unless it is given ends.
    public static let percent: NumberFormat = NumberFormat(name: "percent")
    /// 5530 reads 1 h 32 min. Numbers are seconds, unless the unit is `ms`, `min`, `h` or `d`.
    public static let duration: NumberFormat = NumberFormat(name: "duration")
    /// 12,300 reads 1.23e4.
    public static let scientific: NumberFormat = NumberFormat(name: "scientific")

    package static let all: [NumberFormat] = [plain, percent, duration, scientific]
}
