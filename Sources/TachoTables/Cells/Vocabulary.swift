/// What a column's name suggests. Its cells have the last word.
extension Heading {
    var suggestsTime: Bool {
        words.contains(where: Vocabulary.times.contains) || name == "t"
            || Vocabulary.periods.contains(words.joined())
    }
    /// Whether it is the time and nothing else, unlike `response time`.
    var isPlainlyTime: Bool {
        suggestsTime
            && words.allSatisfy {
                Vocabulary.times.contains($0) || Vocabulary.timeQualifiers.contains($0)
                    || Vocabulary.periods.contains($0)
            }
    }
    var suggestsDuration: Bool { words.contains(where: Vocabulary.durations.contains) }
    /// Whether it could be an event's time, as `last seen` and `recorded_at` could.
    var suggestsEvent: Bool { words.last == "at" || words.contains(where: Vocabulary.events.contains) }

    /// Whether it says only that this is the reading, as `value` does.
    var isGeneric: Bool { words.count == 1 && Vocabulary.values.contains(words[0]) }
    /// Whether its cells say what was measured, as those of `metric` do.
    var namesQuantity: Bool {
        words.count <= 2 && Vocabulary.quantities.contains(words.first ?? "")
            && (words.count == 1 || words[1] == "name")
    }
    /// Whether its cells say which thing was measured.
    var namesThing: Bool { namesQuantity || isIdentifier || Vocabulary.things.contains(words.last ?? "") }
    /// Whether a thing's name may as well stand for its reading, as `sensor` and `meter` may.
    var couldNameReading: Bool { words.count > 1 || Vocabulary.instruments.contains(words.last ?? "") }
    var isCoordinate: Bool { words.count == 1 && ["lat", "lon", "lng", "latitude", "longitude"].contains(words[0]) }
    var isIdentifier: Bool {
        let isNumbered =
            words.count == 2 && Vocabulary.things.contains(words[0]) && Vocabulary.numberings.contains(words[1])
        return unit == nil
            && (isNumbered || words.first == "id" || words.last == "id"
                || Vocabulary.identifiers.contains(words.joined()))
    }
    /// Whether its `ID` may be part of a reading's name, as in `ID fan speed` but not in `id_plant` or `ID of sensor`.
    var mayBeginLikeIdentifier: Bool {
        words.count > 1 && words[0] == "id" && !words.contains(where: Vocabulary.things.contains)
            && !(words.count == 2
                && (Vocabulary.numberings.contains(words[1]) || name.hasPrefix("id") && !name.contains(" ")))
    }

    /// Whether it tells what was going on, as `Batch ID` does, and not what was measured.
    var namesOccasion: Bool { isIdentifier && words.count == 2 && words.contains(where: Vocabulary.occasions.contains) }

    /// Whether it says that its cells tell good readings from bad, as `Validity` does and `Air quality` does not.
    var suggestsValidity: Bool {
        words.contains(where: Vocabulary.validities.contains)
            && words.allSatisfy { Vocabulary.validities.contains($0) || ["is", "data", "flag", "code"].contains($0) }
    }

    var suggestsCounter: Bool {
        words.allSatisfy { Vocabulary.counters.contains($0) || Vocabulary.numberings.contains($0) }
            || words == ["unnamed", "0"]
    }
    var suggestsStatus: Bool { words.contains(where: Vocabulary.statuses.contains) }
    var suggestsUnits: Bool { words.contains(where: Vocabulary.units.contains) && !isIdentifier }
    /// For a time in several columns: 0 for the year, up to 5 for the second.
    var calendarPart: Int? {
        words.count == 1 || words.first == "#" ? Vocabulary.calendar.firstIndex { $0.contains(words.last ?? "") } : nil
    }
}

/// Words that tables use, in lower case.
enum Vocabulary {
    static let times: Set<String> = set(
        "time timestamp date datetime ts epoch unixtime millis micros elapsed zeit uhrzeit zeitstempel zeitpunkt datum fecha hora heure horodatage tijd tid dato ora yyyymmdd 時刻 日時 日付 时间 日期"
    )
    static let timeQualifiers: Set<String> = set(
        "t stamp utc gmt local unix s ms sec secs seconds us ns and of the mess log sample")
    static let periods: Set<String> = set(
        "year month day week quarter period periodo jahr monat tag año mes année mois when dt created createdat at")
    static let calendar: [Set<String>] = [
        "year yyyy yy yr jahr año année", "month mm mo mon monat mes mois", "day dd dy tag día jour",
        "hour hh hr stunde hora heure", "minute min mm mn", "second sec ss",
    ].map { set($0) }
    static let durations: Set<String> = set(
        "duration uptime runtime downtime elapsed lap pace dauer laufzeit durée duración wait sleep stopwatch rundenzeit length moving idle talk hold handle"
    )
    /// Spans that are written as minutes and seconds.
    static let shortSpans: Set<String> = set("pace lap laps laptime split runde rundenzeit allure ritmo")
    static let events: Set<String> = set(
        "seen updated changed modified created recorded received logged measured clock")
    static let occasions: Set<String> = set("batch lot recipe order job shift trip run session cycle event")
    static let validities: Set<String> = set(
        "valid validity quality gültig gültigkeit qualität validité validez geldig")
    /// Cells that mark a reading as sound.
    static let approvals: Set<String> = set("good valid ok true yes y gut gültig")
    static let targets: Set<String> = set("target goal plan planned budget soll ziel meta objectif objetivo doel")
    static let actuals: Set<String> = set("actual actuals act ist real réel réalisé werkelijk result")
    /// Those that are written in letters, before the number.
    static let currencies: Set<String> = set(
        "usd eur gbp chf jpy cad aud nzd sek nok dkk pln czk huf cny inr brl mxn zar sgd hkd aed kr fr zł rs rp rm")
    static let values: Set<String> = set(
        "value values val state reading result wert messwert valor valeur valore waarde")
    static let quantities: Set<String> = set("measurement field metric parameter variable quantity measure")
    static let things: Set<String> = set(
        "name label series sensor device entity host hostname node station room location site channel probe meter tag topic item instance machine server gpu disk interface signal point messstelle gerät raum nombre nom capteur"
    )
    static let instruments: Set<String> = set(
        "sensor meter probe signal point gpu disk server room series item measurement measure field metric quantity capteur"
    )
    static let identifiers: Set<String> = set(
        "channel kanal table serial serialnumber serialno sn pid uid uuid mac address stn")
    static let numberings: Set<String> = set("# no nr num number index idx")
    static let counters: Set<String> = set("n i record rec row line sample scan seq sequence entry frame lfd zeile")
    static let statuses: Set<String> = set(
        "status state quality flag flags note notes comment comments remark remarks event alarm error mode message msg description condition conditions weather summary dir direction trend bemerkung kommentar zustand observacion estado toestand opmerking état statut stato validity"
    )
    static let units: Set<String> = set("unit units uom einheit unidad unité unita unità eenheid")
    /// Cells that tell a state, and name nothing.
    static let states: Set<String> = set(
        "ok good bad fail failed pass warn warning error alarm normal high low on off true false yes no y open closed running stopped idle charging discharging logged valid estimated actual n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw"
    )
    /// How a logger came by a column's numbers, which some write under its name.
    static let processes: Set<String> = set(
        "avg average mean min max smp sample tot total std sum counter analog inst wvc")
    /// Columns whose numbers are no quantities, such as a firmware's `1.10`, and so show no decimal mark.
    static let nonQuantities: Set<String> = set("label id group caption name version date time")

    // A log leaves out the row of any summary. As rows, only a total is suspect, since a gauge may well be named "Max".
    private static let totals: Set<String> = set("total totals subtotal sum summe gesamt")
    private static let averages: Set<String> = set(
        "average averages avg mean median mittelwert durchschnitt moyenne promedio gemiddelde")
    private static let summaries: Set<String> = totals.union(averages).union(set("min minimum max maximum count"))
    private static let sheetErrors: Set<String> = set(
        "#DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #WERT! #BEZUG! #ZAHL!")

    /// What stands for no data wherever a number may.
    static let noData: Set<String> = set("|nan|.nan|n/a|na|#n/a|null|none|-|--|–|—|−", separator: "|")
    /// What loggers write too. Elsewhere it is an error, as a cell that a person should look at.
    static let noDataInLogs: Set<String> = noData.union(
        set(
            """
            ––|——|n.a|n/d|nd|n/v|nv|nil|unavailable|unknown|undefined|missing|no data|nodata|no value|not available|\
            not supported|not applicable|unknown error|invalid|offline|inf|infinity|∞|−∞|ind|qnan|1.#inf|1.#ind|\
            1.#qnan|nan(ind|nat|mm|k.a|k. a
            """, separator: "|"))

    private static func set(_ words: String, separator: Character = " ") -> Set<String> {
        Set(words.split(separator: separator, omittingEmptySubsequences: false).map(String.init))
    }

    static func isTotal(_ text: String) -> Bool {
        guard text.utf8.count < 16, case let word = text.lowercased() else { return false }
        return totals.contains(word) || word == "total:" || word == "grand total"
    }

    static func isAverage(_ text: String) -> Bool {
        // Most cells are numbers, which are told from words far more quickly by their bytes.
        guard text.utf8.count < 20, !text.utf8.contains(where: \.isDigit),
            case let words = text.lowercased().split(whereSeparator: { !$0.isLetter })
        else {
            return false
        }
        let own = words.filter { $0 != "overall" && $0 != "grand" }
        return own.count == 1 && averages.contains(String(own[0])) && !text.contains(where: \.isNumber)
    }

    /// Whether it is what a spreadsheet shows for a formula that failed.
    static func isSheetError(_ text: Bytes) -> Bool {
        text.first == UInt8(ascii: "#") && sheetErrors.contains(text.text)
    }

    static func isSummary(_ text: String) -> Bool {
        text.utf8.count < 24 && text.utf8.count { $0.isLetter || $0 >= 0x80 } > 1
            && summaries.contains(text.lowercased().replacingOccurrences(of: "grand ", with: "").filter(\.isLetter))
    }
}
