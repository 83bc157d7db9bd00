/// Bands with both ends settled, and cut into segments that do not overlap.
package struct PlacedBands {
    package struct Placed {
        package let from, to: Double
        package let start, end: Double
        package let band: Band

        package func contains(_ value: Double) -> Bool { min(from, to) <= value && value <= max(from, to) }
    }

    private static let scheduleLimit: Int = 16
    /// Up to this many bands are simply gone through.
    private static let fewBands: Int = 16

    /// The different ones that the bands have.
    package private(set) var schedules: [Schedule] = []
    /// In the order in which they are painted.
    private var placed: [Placed] = []
    /// Among many bands, the index of the nearest earlier one that ends further along, or -1.
    private var longerBefore: [Int] = []
    private var sink: WarningSink = WarningSink()
    private let scale: Scale

    package init(_ bands: [Band], on scale: Scale) throws(TachoError) {
        self.scale = scale
        guard bands.count <= 10_000 else { throw .tooMany(bands.count, "bands", key: "bands") }
        let isForward = scale.minimum < scale.maximum
        let starts = bands.contains { $0.to == nil } ? bands.compactMap(\.from).sorted(by: isForward ? (<) : (>)) : []
        let ends = bands.contains { $0.from == nil } ? bands.compactMap(\.to).sorted(by: isForward ? (>) : (<)) : []
        for (index, band) in bands.enumerated() {
            if band.from?.isNaN == true || band.to?.isNaN == true {
                throw TachoError(key: "bands[\(index)]", "an end of the band is not a number")
            }
            if let error = TextLine.lengthError(for: band.name ?? "", key: "bands[\(index)].name") { throw error }
            try takeAlarmSettings(of: band, at: index)
            let from =
                band.from ?? band.to.flatMap { to in
                    ends.dropFirst(ends.partition { isForward ? $0 < to : $0 > to }).first
                } ?? scale.minimum
            let to =
                band.to ?? band.from.flatMap { from in
                    starts.dropFirst(starts.partition { isForward ? $0 > from : $0 < from }).first
                }
                ?? scale.maximum
            if scale.isCyclic, abs(to - from) < scale.span,
                case (let first, let last) = (scale.wrapped(from), scale.wrapped(to))
            {
                let crossesJoin = first != last && (first < last) != isForward
                for (start, end) in crossesJoin ? [(first, scale.maximum), (scale.minimum, last)] : [(first, last)] {
                    add(band, from: start, to: end)
                }
                continue
            }
            let stated = [band.from, band.to].compactMap { $0 }
            if from == to {
                sink.add([
                    TachoWarning(key: "bands[\(index)]", "the band at \(from.typed) has no width, so it is not drawn")
                ])
            } else if stated.contains(where: { $0.isFinite && ($0 < scale.lower || $0 > scale.upper) }) {
                let message =
                    "the band from \(from.typed) to \(to.typed) reaches past the scale, \(scale.minimum.typed) to \(scale.maximum.typed), and is clipped"
                sink.add([
                    TachoWarning(key: "bands[\(index)]", message, hint: "widen min or max, or shorten the band")
                ])
            }
            add(band, from: from, to: to)
        }
        // Identical stretches are ordered by name and colour, so that the order they were given in never matters.
        func rank(_ band: Placed) -> (Double, Double, String, Double) {
            (band.start, -band.end, band.band.name ?? "", band.band.color.luminance)
        }
        placed.sort { rank($0) < rank($1) }
        linkBands()
    }

    /// The same without the bands whose schedule does not `apply`.
    package func inForce(_ applies: (Schedule) -> Bool) -> PlacedBands {
        guard !schedules.isEmpty else { return self }
        var bands = self
        bands.schedules = schedules.filter(applies)
        bands.placed = placed.filter { $0.band.schedule.map(bands.schedules.contains) ?? true }
        bands.linkBands()
        return bands
    }

    package var warnings: [TachoWarning] { sink.all }

    /// The values at which the band changes.
    package var edges: [Double] { placed.flatMap { [$0.from, $0.to] } }

    package var segments: [BandSegment] {
        let cuts = Set(placed.flatMap { [$0.start, $0.end] }).sorted()
        var open: [Int] = []
        var next = 0
        var lastShown = -1
        var segments: [BandSegment] = []
        for (start, end) in zip(cuts, cuts.dropFirst()) {
            while next < placed.count, placed[next].start <= start {
                open.append(next)
                next += 1
            }
            while let top = open.last, placed[top].end <= start { open.removeLast() }
            guard let top = open.last else { continue }
            let from = top == lastShown ? segments.removeLast().start : start
            segments.append(
                BandSegment(start: from, end: end, color: placed[top].band.color, name: placed[top].band.name))
            lastShown = top
        }
        return segments
    }

    /// Unless it `mindsExclusion`, an exclusive band holds its ends like any other.
    private func band(containing value: Double, mindsExclusion: Bool = true) -> Placed? {
        let isOffScale = value < scale.lower || value > scale.upper
        var fraction = 0.0
        var index = placed.count - 1
        if !longerBefore.isEmpty {
            fraction = scale.unwrappedFraction(of: value)
            index = placed.partition { $0.start > fraction } - 1
        }
        var ending: Placed?
        while index >= 0 {
            let band = placed[index]
            index = longerBefore.isEmpty || band.end >= fraction ? index - 1 : longerBefore[index]
            // At an end of the scale, a band that lies wholly beyond it does not count.
            guard band.contains(value), isOffScale || band.start < band.end,
                !(mindsExclusion && excludes(value, band.band))
            else { continue }
            if band.to != value { return band }
            ending = ending ?? band
        }
        return ending
    }

    /// The band that `value` is in, or past an end of the scale, the one at that end.
    package func band(nearest value: Double) -> Placed? {
        let onScale = value.clamped(scale.lower, scale.upper)
        return band(containing: value) ?? (onScale == value ? nil : band(containing: onScale, mindsExclusion: false))
    }

    /// The band that names `value`. Past an end, an alarm goes on, and so does a band that was given no end there.
    package func band(holding value: Double) -> Placed? {
        guard let near = band(nearest: value) else { return nil }
        return reaches(value, near) || Alarm(role: near.band.color.role) != nil ? near : nil
    }

    /// Whether `band` holds `value`, or was given no end on the side of the scale that `value` lies beyond.
    package func reaches(_ value: Double, _ band: Placed) -> Bool {
        let isPastStart = (value < scale.minimum) == (scale.minimum < scale.maximum)
        return band.contains(value) || (isPastStart ? band.band.from : band.band.to) == nil
    }

    /// That of the value's band. Being off the scale is a warning too, unless the scale ends in a good band.
    package func alarm(at value: Double) -> Alarm? {
        let role = band(nearest: value)?.band.color.role
        return Alarm(role: role) ?? (scale.state(of: value) == .normal || role == .good ? nil : .warning)
    }

    private func excludes(_ value: Double, _ band: Band) -> Bool {
        band.isExclusive && [band.from, band.to].contains { $0.map(scale.wrapped) == value }
    }

    private mutating func takeAlarmSettings(of band: Band, at index: Int) throws(TachoError) {
        func check(_ key: String, _ number: Double?) throws(TachoError) {
            guard let number, !(number >= 0 && number.isFinite) else { return }
            throw TachoError(key: "bands[\(index)].\(key)", "the number must be 0 or more, not \(number.typed)")
        }
        try check("hysteresis", band.hysteresis)
        try check("for", band.minimumDuration)
        guard let schedule = band.schedule, !schedules.contains(schedule) else { return }
        schedules.append(schedule)
        guard schedules.count <= Self.scheduleLimit else {
            throw TachoError(
                key: "bands[\(index)].during",
                "the bands have more different schedules than the limit of \(Self.scheduleLimit)")
        }
    }

    private mutating func linkBands() {
        longerBefore = []
        guard placed.count > Self.fewBands else { return }
        for index in placed.indices {
            var earlier = index - 1
            while earlier >= 0, placed[earlier].end <= placed[index].end { earlier = longerBefore[earlier] }
            longerBefore.append(earlier)
        }
    }

    private mutating func add(_ band: Band, from: Double, to: Double) {
        guard from != to else { return }
        let first = scale.unwrappedFraction(of: from)
        let last = scale.unwrappedFraction(of: to)
        placed.append(Placed(from: from, to: to, start: min(first, last), end: max(first, last), band: band))
    }
}
