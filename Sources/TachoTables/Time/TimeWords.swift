/// The words in dates, in lower case.
enum TimeWords {
    /// In English, German, French, Spanish, Italian, Portuguese and Dutch, whole or cut to three letters or more.
    static let months: [String: Int] = {
        let names = [
            "january januar jänner janvier enero gennaio janeiro januari",
            "february februar février fevrier febrero febbraio fevereiro februari",
            "march märz maerz mrz mars marzo março maart mrt", "april avril abril aprile",
            "may mai mayo maggio maio mei", "june juni juin junio giugno junho", "july juli juillet julio luglio julho",
            "august août aout agosto augustus", "september septembre septiembre settembre setembro",
            "october oktober octobre octubre ottobre outubro", "november novembre noviembre novembro",
            "december dezember décembre decembre diciembre dicembre dezembro",
        ]
        let spellings = names.enumerated().flatMap { month, names in
            names.split(separator: " ").flatMap { name in (3...name.count).map { (String(name.prefix($0)), month + 1) }
            }
        }
        return Dictionary(spellings) { first, _ in first }
    }()

    /// In English and German, from 1 for Monday.
    static let weekdays: [String: Int] = Dictionary(
        uniqueKeysWithValues: [
            "mon monday mo montag", "tue tues tuesday di dienstag", "wed wednesday mi mittwoch",
            "thu thur thurs thursday do donnerstag", "fri friday fr freitag", "sat saturday sa samstag",
            "sun sunday so sonntag",
        ].enumerated().flatMap { day, names in names.split(separator: " ").map { (String($0), day + 1) } })

    /// Days of the week, and the small words between the parts.
    static let fillers: Set<String> = Set(
        """
        t st nd rd th at of de um uhr h à lun mer jeu ven sam dim lundi mardi mercredi jeudi vendredi samedi dimanche \
        mié jue vie sáb dom
        """.split(separator: " ").map(String.init)
    ).union(weekdays.keys)

    /// Abbreviations that stand for one offset. Times with any other, such as CST or IST, are taken as typed.
    static let offsets: [String: Int] = [
        "z": 0, "utc": 0, "gmt": 0, "wet": 0, "west": 1, "bst": 1, "cet": 1, "cest": 2, "mez": 1, "mesz": 2, "eet": 2,
        "eest": 3, "msk": 3, "jst": 9, "kst": 9, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13, "est": -5, "edt": -4,
        "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
    ].mapValues { $0 * 3600 }
}
