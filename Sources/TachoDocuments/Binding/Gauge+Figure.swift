extension Gauge {
    /// Suits the gauge to a value that is `reduction` of `count` readings, and says so unless it is the last of them.
    mutating func show(_ reduction: Reduction, count: Int, previousCount: Int = 0) {
        guard reduction != .last else { return }
        figure = reduction.name
        switch reduction {
        case .count:
            history = nil
            unit = nil
            numberFormat = .plain
            times = 1
            plus = 0
        case .sum, .change:
            history?.sharesScale = false
            // Converting adds `plus` once, where a sum needs it for each reading and a difference not at all.
            func offset(_ count: Int) -> Double {
                times == 0 ? 0 : plus / times * Double(reduction == .sum ? count - 1 : -1)
            }
            value = value.map { $0 + offset(count) }
            if previousCount > 0 { previous = previous.map { $0 + offset(previousCount) } }
        default: break
        }
    }
}
