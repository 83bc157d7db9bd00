/// The steps from each number of a column to the next, if they were Unix times.
struct UnixSteps {
    private static let longest: Double = 32 * CivilDate.secondsPerDay

    private var previous: Double?
    private var previousStep: Double = 0
    private var count: Int = 0
    private var short: Int = 0
    private var steady: Int = 0
    private var hasOddDigits: Bool = false

    mutating func add(_ seconds: Double) {
        defer { previous = seconds }
        hasOddDigits = hasOddDigits || seconds.truncatingRemainder(dividingBy: 100_000) != 0
        guard let previous, case let step = seconds - previous, step != 0 else { return }
        count += 1
        if abs(step) <= Self.longest { short += 1 }
        if count == 1 || abs(step - previousStep) <= abs(step) / 8 { steady += 1 }
        previousStep = step
    }

    /// Whether most are a month or less, between numbers that are not all round.
    var areShort: Bool { hasOddDigits && areMost(short, of: count) }

    /// Whether most are about as long as the one before.
    var areSteady: Bool { steady * 2 > count }
}
