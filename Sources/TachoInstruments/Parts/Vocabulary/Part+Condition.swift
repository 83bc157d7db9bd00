extension Part {
    /// Something that must hold for a part to be drawn.
    public struct Condition: Hashable, Sendable {
        /// A kind of theme.
        public enum Look: String, CaseIterable, Sendable { case light, dark, print }
        /// How much a reading calls for attention. One that is out of range is at least a warning.
        public enum Level: String, CaseIterable, Sendable { case none, warning, critical }

        /// Something that an instrument may have.
        public struct Feature: Hashable, Sendable {
            enum BuiltIn: String {
                case label, readout, bands, ticks, uneven, notes, steps, names, needles, history, origin, trend, details
            }

            package let name: String
            /// Nil for an entry of `readings`. Conditions are tested for each gauge, so it is looked up once.
            let builtIn: BuiltIn?

            private init(name: String) {
                self.name = name
                builtIn = BuiltIn(rawValue: name)
            }

            /// A label or an icon.
            public static let label: Feature = Feature(name: "label")
            /// A value that is written out.
            public static let readout: Feature = Feature(name: "readout")
            /// Bands.
            public static let bands: Feature = Feature(name: "bands")
            /// Ticks of its own, or a knob's steps.
            public static let ticks: Feature = Feature(name: "ticks")
            /// A scale that is not linear.
            public static let uneven: Feature = Feature(name: "uneven")
            /// A state, band name, change, target or caption to write.
            public static let notes: Feature = Feature(name: "notes")
            /// A knob's steps.
            public static let steps: Feature = Feature(name: "steps")
            /// Names for its steps.
            public static let names: Feature = Feature(name: "names")
            /// Further needles.
            public static let needles: Feature = Feature(name: "needles")
            /// A history.
            public static let history: Feature = Feature(name: "history")
            /// Readings over time, enough for a `history` part to draw.
            public static let trend: Feature = Feature(name: "trend")
            /// Anything to write beside the instrument: notes, further needles, or the figures of a sample.
            package static let details: Feature = Feature(name: "details")
            /// An origin other than the start of the scale.
            public static let origin: Feature = Feature(name: "origin")
            /// An entry of the instrument's `readings`.
            public static func reading(_ name: String) -> Feature { Feature(name: name) }
        }

        package enum Test: Hashable, Sendable {
            case source(Source)
            case band([String])
            case above(Double)
            case below(Double)
            case state([Reading.State])
            case alarm([Level])
            case theme([Look])
            case has([Feature])
            case lacks([Feature])
            case unit([String])
            case measures([Subject])
            case range(Double, Double)
            case wider(CGFloat)
            case narrower(CGFloat)
        }

        package let test: Test

        package init(_ test: Test) { self.test = test }

        /// Makes the part's other conditions about another reading than the one that it shows.
        public static func of(_ source: Source) -> Condition { Condition(.source(source)) }
        /// The value is in a band with one of these names, or of one of these roles, such as `critical`.
        public static func band(_ names: String...) -> Condition { Condition(.band(names)) }
        /// The reading is above a value.
        public static func above(_ value: Double) -> Condition { Condition(.above(value)) }
        /// The reading is below a value.
        public static func below(_ value: Double) -> Condition { Condition(.below(value)) }
        /// The reading is in one of these states.
        public static func state(_ states: Reading.State...) -> Condition { Condition(.state(states)) }
        /// The value is at one of these levels.
        public static func alarm(_ levels: Level...) -> Condition { Condition(.alarm(levels)) }
        /// The theme is of one of these kinds.
        public static func theme(_ looks: Look...) -> Condition { Condition(.theme(looks)) }
        /// The instrument has all of these.
        public static func has(_ features: Feature...) -> Condition { Condition(.has(features)) }
        /// The instrument has none of these.
        public static func lacks(_ features: Feature...) -> Condition { Condition(.lacks(features)) }
        /// The instrument's unit is one of these.
        public static func unit(_ units: String...) -> Condition { Condition(.unit(units)) }
        /// The instrument measures one of these.
        package static func measures(_ subjects: Subject...) -> Condition { Condition(.measures(subjects)) }
        /// The instrument's scale has these ends.
        public static func range(_ minimum: Double, _ maximum: Double) -> Condition {
            Condition(.range(minimum, maximum))
        }
        /// A style that stretches has been given at least this width, in its own units.
        public static func wider(than width: CGFloat) -> Condition { Condition(.wider(width)) }
        /// It has been given less.
        public static func narrower(than width: CGFloat) -> Condition { Condition(.narrower(width)) }
    }
}
