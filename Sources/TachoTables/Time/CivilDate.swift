/// A day of the Gregorian calendar. Foundation's calendar is too slow to ask once for each row of a log.
struct CivilDate: Equatable {
    static let secondsPerDay: Double = 86_400

    /// From 1 March of the year 0, where a cycle of 400 years begins, to 1 January 1970.
    private static let epoch: Int = 719_468
    private static let daysPerCycle: Int = 146_097

    let year: Int
    let month: Int
    let day: Int

    /// Nil if there is no such day.
    init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), day >= 1 else { return nil }
        if day > 28 {
            let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
            guard day <= (month == 2 ? (isLeap ? 29 : 28) : 30 + (month + month / 8) % 2) else { return nil }
        }
        self.year = year
        self.month = month
        self.day = day
    }

    init(daysSince1970 days: Int) {
        let (cycle, dayOfCycle) = max(days + Self.epoch, 0).quotientAndRemainder(dividingBy: Self.daysPerCycle)
        let yearOfCycle = (dayOfCycle - dayOfCycle / 1460 + dayOfCycle / 36_524 - dayOfCycle / 146_096) / 365
        let dayOfYear = dayOfCycle - (365 * yearOfCycle + yearOfCycle / 4 - yearOfCycle / 100)
        let monthsFromMarch = (5 * dayOfYear + 2) / 153
        day = dayOfYear - (153 * monthsFromMarch + 2) / 5 + 1
        month = (monthsFromMarch + 2) % 12 + 1
        year = cycle * 400 + yearOfCycle + (month <= 2 ? 1 : 0)
    }

    /// Years are counted from March, so that the leap day comes last.
    var daysSince1970: Int {
        let years = month <= 2 ? year - 1 : year
        let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        return years * 365 + years / 4 - years / 100 + years / 400 + dayOfYear - Self.epoch
    }
}
