/// A major tick at a chosen value.
public struct Tick: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Where it stands.
    public var value: Double
    /// Text in place of its number; an empty one leaves the tick bare.
    public var label: String?

    /// Creates a tick.
    public init(_ value: Double, label: String? = nil) { (self.value, self.label) = (value, label) }
    /// Creates a numbered tick.
    public init(integerLiteral value: Int) { self.init(Double(value)) }
    /// Creates a numbered tick.
    public init(floatLiteral value: Double) { self.init(value) }
}

/// Where a scale's ticks stand. With nothing set, they are round values chosen for the room there is.
public struct Ticks: Hashable, Sendable {
    /// The difference between major ticks.
    public var step: Double?
    /// The major ticks themselves, which win over ``step``.
    public var values: [Tick]?
    /// How many minor ticks stand between two major ones.
    public var minor: Int?

    /// Creates ticks.
    public init(step: Double? = nil, values: [Tick]? = nil, minor: Int? = nil) {
        (self.step, self.values, self.minor) = (step, values, minor)
    }

    /// Whether the places of the major ticks are left to Tacho.
    public var isAutomatic: Bool { step == nil && values == nil }

    /// About how many major ticks there will be.
    package func count(on scale: Scale) -> Double {
        values.map { Double($0.count) } ?? step.map { (scale.span / $0).rounded(.down) } ?? 12
    }

    /// Throws if the ticks cannot be drawn on `scale`, and returns warnings for those that are off it.
    package func validate(on scale: Scale) throws(TachoError) -> [TachoWarning] {
        let count = count(on: scale)
        if let step, values == nil {
            guard step > 0, step.isFinite else {
                throw TachoError(key: "ticks.step", "the step must be a number above 0, not \(step.typed)")
            }

            guard count <= 10_000 else {
                throw TachoError(
                    .limitExceeded, key: "ticks.step",
                    "a step of \(step.typed) gives \(count.typed) ticks; the limit is 10,000",
                    hint: "use a larger step, or leave it out")
            }
        }
        guard count <= 10_000 else { throw .tooMany(Int(count), "ticks", key: "ticks.values") }
        if let minor {
            guard minor >= 0 else {
                throw TachoError(key: "ticks.minor", "the number of minor ticks cannot be negative")
            }
            guard max(count, 1) * (Double(minor) + 1) <= 10_000 else {
                throw TachoError(
                    .limitExceeded, key: "ticks.minor",
                    "\(minor) minor ticks in each step pass the limit of 10,000 ticks")
            }
        }
        var warnings: [TachoWarning] = []
        for (index, tick) in (values ?? []).enumerated() {
            let key = "ticks.values[\(index)]"
            guard tick.value.isFinite else {
                throw TachoError(key: key, "a tick must be a finite number, not \(tick.value.typed)")
            }
            if let error = TextLine.lengthError(for: tick.label ?? "", key: key) { throw error }
            if tick.value < scale.lower || tick.value > scale.upper {
                warnings.merge([
                    TachoWarning(key: key, "the tick at \(tick.value.typed) is off the scale, so it is not drawn")
                ])
            }
        }
        return warnings
    }
}

/// Ticks with their places and labels settled.
public struct TickMarks: Hashable, Sendable {
    /// A major tick.
    public struct Major: Hashable, Sendable {
        /// Its value.
        public let value: Double
        /// Its place on the track.
        public let fraction: Double
        /// Its number or custom label.
        public let label: String
        /// Whether it marks an end of the scale that the regular ticks miss.
        package var isExtraEnd: Bool = false

        package init(value: Double, fraction: Double, label: String, isExtraEnd: Bool = false) {
            self.value = value
            self.fraction = fraction
            self.label = label
            self.isExtraEnd = isExtraEnd
        }
    }

    /// The major ticks, in order along the track.
    public var major: [Major]
    /// The places of the minor ticks, in order.
    public var minor: [Double]
    /// The difference between major ticks, if they are evenly spaced.
    package var step: Double?

    package init(major: [Major], minor: [Double], step: Double? = nil) {
        self.major = major
        self.minor = minor
        self.step = step
    }
}
