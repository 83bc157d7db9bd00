extension Part {
    /// What a part is painted with. Lines and text take one colour from it.
    public struct Paint: Hashable, Sendable {
        /// A colour at a place in a gradient.
        public struct Stop: Hashable, Sendable {
            package let place: Double?
            package let color: Color

            /// Creates a stop at a share from 0 to 1, or along a track at a value. Nil spreads stops evenly.
            public init(_ color: Color, at place: Double? = nil) {
                self.color = color
                self.place = place
            }
        }

        package enum Pattern: String, CaseIterable, Sendable { case hatch, brushed, spun, carbon }
        package enum Material: String, CaseIterable, Sendable { case chrome, brass, aluminium, glass, lcd }

        package indirect enum Kind: Hashable, Sendable {
            case color(Color)
            case mix(Color, Color, share: Double)
            case linear([Stop], angle: Angle?)
            case radial([Stop], center: CGPoint?)
            case conic([Stop], angle: Angle?)
            case along([Stop])
            case zones, band
            case pattern(Pattern)
            case material(Material)
            case layers([Paint])
            case themed(light: Paint, dark: Paint, print: Paint)
        }

        package let kind: Kind

        package init(_ kind: Kind) { self.kind = kind }

        /// One colour, which may be the theme's.
        public static func color(_ color: Color) -> Paint { Paint(.color(color)) }
        /// The colour `share` of the way from one to another, after the theme has settled both.
        public static func mix(_ first: Color, _ second: Color, by share: Double) -> Paint {
            Paint(.mix(first, second, share: share))
        }
        /// A gradient across the part, running toward `angle`; by default, away from the style's light.
        public static func linear(_ stops: [Stop], angle: Angle? = nil) -> Paint { Paint(.linear(stops, angle: angle)) }
        /// A gradient out to the part's edge from its middle, or from `center`, measured from there.
        public static func radial(_ stops: [Stop], center: CGPoint? = nil) -> Paint {
            Paint(.radial(stops, center: center))
        }
        /// A gradient clockwise round the part's middle, starting at `angle`; by default, at the style's light.
        public static func conic(_ stops: [Stop], angle: Angle? = nil) -> Paint { Paint(.conic(stops, angle: angle)) }
        /// A gradient that follows the track, with its stops at values. Without stops, it blends the bands' colours.
        public static func along(_ stops: [Stop] = []) -> Paint { Paint(.along(stops)) }
        /// Paints, one over another.
        public static func layers(_ paints: Paint...) -> Paint { Paint(.layers(paints)) }
        /// A paint for each kind of theme. Those left out are the light one's.
        public static func themed(light: Paint, dark: Paint? = nil, print: Paint? = nil) -> Paint {
            Paint(.themed(light: light, dark: dark ?? light, print: print ?? light))
        }

        /// Each place on the track in its band's colour.
        public static let zones: Paint = Paint(.zones)
        /// The reading's colour: that of its band, a further needle's own, or else the accent.
        public static let band: Paint = Paint(.band)
        /// Slanting lines of ink.
        public static let hatch: Paint = Paint(.pattern(.hatch))
        /// Straight hairlines, to lay over a metal.
        public static let brushed: Paint = Paint(.pattern(.brushed))
        /// Round hairlines, to lay over a metal.
        public static let spun: Paint = Paint(.pattern(.spun))
        /// Woven carbon fibre.
        public static let carbon: Paint = Paint(.pattern(.carbon))
        /// Polished chrome.
        public static let chrome: Paint = Paint(.material(.chrome))
        /// Polished brass.
        public static let brass: Paint = Paint(.material(.brass))
        /// Satin aluminium.
        public static let aluminium: Paint = Paint(.material(.aluminium))
        /// A reflection, to lay over a face.
        public static let glass: Paint = Paint(.material(.glass))
        /// The ground of a liquid-crystal display.
        public static let lcd: Paint = Paint(.material(.lcd))

        /// What it depends on.
        var layer: Layer {
            switch kind {
            case .band: .reading
            case .zones, .along: .bands
            case .layers(let paints): paints.map(\.layer).max() ?? .ground
            case .themed(let light, let dark, let print): max(light.layer, dark.layer, print.layer)
            default: .ground
            }
        }

        /// The paint for `theme`, if it has one for each.
        func chosen(for theme: Theme) -> Paint {
            guard case .themed(let light, let dark, let print) = kind else { return self }
            switch theme.look {
            case .light: return light.chosen(for: theme)
            case .dark: return dark.chosen(for: theme)
            case .print: return print.chosen(for: theme)
            }
        }
    }
}

extension Theme {
    var look: Part.Condition.Look {
        if hatching { return .print }
        return isDark ? .dark : .light
    }
}
