import Foundation

/// What a tile asks of its series. The keys under `data` ask it of every tile.
struct FigureSettings: Sendable {
    var reduction: Reduction?
    var condition: ReadingCondition?
    var schedule: Schedule?
    var per: CalendarPeriod?
    var staleAfter: TimeInterval?
    var kind: SeriesKind?
    var isHeld: Bool?

    /// Whether it asks for nothing but the latest reading.
    var isPlain: Bool { reduction ?? .last == .last && condition == nil && takesReadingsAsTheyAre }

    /// Whether it changes nothing about which readings count, or how long each stands.
    var takesReadingsAsTheyAre: Bool { schedule == nil && per == nil && kind == nil && isHeld == nil }

    /// These settings, with the `usual` ones where it has none.
    func over(_ usual: FigureSettings) -> FigureSettings {
        FigureSettings(
            reduction: reduction ?? usual.reduction, condition: condition ?? usual.condition,
            schedule: schedule ?? usual.schedule, per: per ?? usual.per, staleAfter: staleAfter ?? usual.staleAfter,
            kind: kind, isHeld: isHeld)
    }
}

extension Reduction {
    /// Whether it is one of the readings, and so may be a word.
    var picksReading: Bool { self == .last || self == .first }

    /// Whether it is a length of time for a series of `kind`.
    func isTime(for kind: SeriesKind) -> Bool { self == .time || (self == .total && kind == .state) }
}

extension SeriesKind {
    /// Whether what counts for a day or the like is how much was used, as with a meter.
    var isMetered: Bool { self == .counter || self == .amount }
}
