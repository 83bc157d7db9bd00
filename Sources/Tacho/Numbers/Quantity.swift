/// A number and its unit, which are drawn in different sizes.
struct Quantity: Hashable, Sendable {
    var number: String
    /// With its prefix.
    var unit: String = ""
    /// What must stay with the number where there is no room for the unit: 1.5 kW is not 1.5.
    var prefix: String = ""
    /// What the locale puts before a percent sign.
    var percentGap: String = ""

    var text: String { number + (unit.isEmpty || unit == "°" ? "" : unit == "%" ? percentGap : " ") + unit }
}
