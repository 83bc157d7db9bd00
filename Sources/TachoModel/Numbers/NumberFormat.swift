/// How an instrument writes its readout, ticks, target and change.
public struct NumberFormat: Hashable, Sendable {
    /// A caller's own way of writing a number. It is a class, so that the usual formats, which have none, are small.
    package final class Writer: Hashable, @unchecked Sendable {
        /// It wraps a value that is `Sendable`.
        private let style: AnyHashable
        let write: @Sendable (Double) -> String

        package init<Style: FormatStyle & Sendable>(_ style: Style)
        where Style.FormatInput == Double, Style.FormatOutput == String {
            self.style = style
            write = { style.format($0) }
        }

        package static func == (left: Writer, right: Writer) -> Bool { left.style == right.style }
        package func hash(into hasher: inout Hasher) { hasher.combine(style) }
    }

    package let name: String
    package var readout: Writer?
    package var ticks: Writer?

    package init(name: String, readout: Writer? = nil, ticks: Writer? = nil) {
        self.name = name
        self.readout = readout
        self.ticks = ticks
    }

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
