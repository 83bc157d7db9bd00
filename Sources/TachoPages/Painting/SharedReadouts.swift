/// The readouts of a row, which are set in one size for each style. A long one shrinks by itself.
///
/// Of 7, 12.5 and 1,234,567.5, the first two get the size that suits 12.5.
struct SharedReadouts {
    /// How many characters longer than the median a readout may be, and still count.
    private static let tolerance: Int = 2
    /// Only the longest few can be the widest.
    private static let mostSamples: Int = 4

    private var byStyle: [(style: String, readouts: [Quantity])] = []

    init(_ gauges: [ResolvedGauge]) {
        guard gauges.count > 1 else { return }
        let numbered = gauges.filter { $0.configuration.readout == $0.configuration.reading.quantity.number }
        for gauge in numbered where !byStyle.contains(where: { $0.style == gauge.checkedStyle.name }) {
            let style = gauge.checkedStyle.name
            let alike = numbered.filter { $0.checkedStyle.name == style }.map { $0.configuration.reading }
            let sorted = alike.map { (reading: $0, length: $0.text.count) }.sorted { $0.length < $1.length }
            let longest = sorted[(sorted.count - 1) / 2].length + Self.tolerance
            byStyle.append(
                (style, sorted.filter { $0.length <= longest }.suffix(Self.mostSamples).map { $0.reading.quantity }))
        }
    }

    func samples(for gauge: ResolvedGauge) -> [Quantity] {
        let own = gauge.configuration.reading.quantity
        return byStyle.first { $0.style == gauge.checkedStyle.name }?.readouts.filter { $0 != own } ?? []
    }
}
