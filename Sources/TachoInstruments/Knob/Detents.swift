/// The positions at which a knob clicks into place, evenly spread from end to end.
public struct Detents: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByArrayLiteral {
    /// How many positions there are.
    public let count: Int
    /// Their names, or none.
    public let names: [String]

    /// A knob that turns freely.
    package static let free: Detents = Detents(count: 0)

    /// Creates positions without names.
    public init(count: Int) { (self.count, names) = (count, []) }
    /// Creates a position for each name.
    public init(names: [String]) { (count, self.names) = (names.count, names) }
    /// Creates positions without names.
    public init(integerLiteral count: Int) { self.init(count: count) }
    /// Creates a position for each name.
    public init(arrayLiteral names: String...) { self.init(names: names) }

    /// The position nearest to `fraction`, counted from 0.
    package func index(nearest fraction: Double, isCyclic: Bool) -> Int {
        Int((fraction.clamped(0, 1) * intervals(isCyclic)).rounded())
    }

    package func value(at index: Int, on scale: Scale) -> Double {
        let value = scale.value(at: Double(scale.isCyclic && index == count ? 0 : index) / intervals(scale.isCyclic))
        return scale.withoutNoise(value, digits: 13).clamped(scale.lower, scale.upper)
    }

    /// The name of the position that `value` is at, give or take what a typed decimal misses it by.
    package func name(of value: Double, on scale: Scale) -> String? {
        guard !names.isEmpty, (scale.lower...scale.upper).contains(value) else { return nil }
        let fraction = scale.fraction(of: value)
        let index = index(nearest: fraction, isCyclic: scale.isCyclic)
        return abs(fraction * intervals(scale.isCyclic) - Double(index)) < 0.05 ? names[index % count] : nil
    }

    package func ticks(on scale: Scale) throws(TachoError) -> Ticks? {
        if self == .free { return nil }
        guard count >= 2 else { throw TachoError(key: "steps", "a knob needs at least 2 steps, not \(count)") }
        guard count <= 10_000 else { throw .tooMany(count, "steps", key: "steps") }
        let numbers = try NumberStyle(locale: nil, prefix: .none, unit: nil)
        return Ticks(
            values: (0..<count).map { index in
                let value = value(at: index, on: scale)
                // A third is no number to print on a skirt.
                let isRound = numbers.tickLabel(value, on: scale).count <= 6
                return Tick(value, label: names.isEmpty ? (isRound ? nil : "") : names[index])
            })
    }

    /// On a cyclic scale the last position is one step short of the first.
    func intervals(_ isCyclic: Bool) -> Double { max(Double(count) - (isCyclic ? 0 : 1), 1) }
}
