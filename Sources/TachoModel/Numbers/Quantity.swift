/// A number and its unit, which are drawn in different sizes.
package struct Quantity: Hashable, Sendable {
    package var number: String
    /// With its prefix.
    package var unit: String = ""
    /// What must stay with the number where there is no room for the unit: 1.5 kW is not 1.5.
    package var prefix: String = ""
    /// What the locale puts before a percent sign.
    package var percentGap: String = ""

    package init(number: String, unit: String = "", prefix: String = "", percentGap: String = "") {
        self.number = number
        self.unit = unit
        self.prefix = prefix
        self.percentGap = percentGap
    }

    package var text: String {
        switch unit {
        case "", "°": number + unit
        case "%": number + percentGap + unit
        default: number + " " + unit
        }
    }
}
