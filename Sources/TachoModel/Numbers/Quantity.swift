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

    /// The unit without the prefix that the number is written with.
    package var plainUnit: String { String(unit.dropFirst(prefix.count)) }

    /// The number with any prefix, where something else names the unit.
    package var unitless: String { number + prefix }

    /// The same for small print beside a readout, in which a percent or degree sign stays.
    package var bareText: String { unit == "%" || unit == "°" ? text : unitless }

    package var text: String {
        switch unit {
        case "", "°": number + unit
        case "%": number + percentGap + unit
        default: number + " " + unit
        }
    }
}
