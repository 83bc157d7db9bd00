extension Part {
    /// The reading that a part shows. A string names an entry of the instrument's `readings`.
    public struct Source: Hashable, Sendable, ExpressibleByStringLiteral {
        /// The readings that any instrument may have.
        enum BuiltIn: String, CaseIterable {
            case value, target, previous, origin
            case lowest = "history.min"
            case highest = "history.max"
            case mean = "history.mean"
            case latest = "history.last"
            case share = "history.share"
            case needles
        }

        package let name: String
        /// Nil for an entry of `readings`. Layout asks this for each part of each gauge, so it is looked up once.
        let builtIn: BuiltIn?

        /// Names an entry of the instrument's `readings`.
        public init(_ name: String) {
            self.name = name
            builtIn = BuiltIn(rawValue: name)
        }
        /// Names an entry of the instrument's `readings`.
        public init(stringLiteral name: String) { self.init(name) }

        /// The instrument's value.
        public static let value: Source = "value"
        /// Its target.
        public static let target: Source = "target"
        /// Its previous reading.
        public static let previous: Source = "previous"
        /// Where its fills start, if that is between the ends.
        public static let origin: Source = "origin"
        /// The lowest of its history.
        public static let lowest: Source = "history.min"
        /// The highest of its history.
        public static let highest: Source = "history.max"
        /// The mean of its history.
        public static let mean: Source = "history.mean"
        /// The newest of its history, whatever figure the value is.
        public static let latest: Source = "history.last"
        /// For a state, the percentage of the time that it was on, or had its latest word.
        public static let share: Source = "history.share"
        /// Its further needles: the part is drawn once for each.
        public static let needles: Source = "needles"

        package static let builtIn: [Source] = BuiltIn.allCases.map { Source($0.rawValue) }

        var isBuiltIn: Bool { builtIn != nil }

        /// Whether the two name the same reading.
        public static func == (left: Source, right: Source) -> Bool {
            left.builtIn == right.builtIn && (left.isBuiltIn || left.name == right.name)
        }
    }

    /// Where a fill starts.
    public struct Start: Hashable, Sendable {
        package enum Kind: Hashable, Sendable {
            case beginning, end
            case value(Double)
            case reading(Source)
        }

        package let kind: Kind

        /// The start of the track, whatever the instrument's origin.
        public static let start: Start = Start(kind: .beginning)
        /// The end of the track.
        public static let end: Start = Start(kind: .end)
        /// A fixed value.
        public static func value(_ value: Double) -> Start { Start(kind: .value(value)) }
        /// Another reading, which makes the fill a range.
        public static func reading(_ source: Source) -> Start { Start(kind: .reading(source)) }
    }

    /// The values that are numbered.
    public struct Values: Hashable, Sendable, ExpressibleByArrayLiteral {
        package enum Kind: Hashable, Sendable {
            case ends, bands, compass
            case list([Tick])
        }

        package let kind: Kind

        private init(kind: Kind) { self.kind = kind }
        /// Chosen values, each with its number or a label.
        public init(_ ticks: [Tick]) { kind = .list(ticks) }
        /// Chosen values, each with its number or a label.
        public init(arrayLiteral ticks: Tick...) { self.init(ticks) }

        /// The two ends. Without an offset, they stand just past the ends of the track.
        public static let ends: Values = Values(kind: .ends)
        /// The edges of the bands.
        public static let bands: Values = Values(kind: .bands)
        /// The points of the compass, by their letters: 8 of them, or as many as the part's `count`.
        public static let compass: Values = Values(kind: .compass)
    }

    /// Which of its looks a part has.
    public struct Form: Hashable, Sendable {
        package let name: String
        package var path: PathData?
        package var image: ImageFile?

        /// Ticks, a needle or a sparkline of even width.
        public static let line: Form = Form(name: "line")
        /// Round ticks, segments or a marker.
        public static let dot: Form = Form(name: "dot")
        /// Pointed ticks or a marker.
        public static let triangle: Form = Form(name: "triangle")
        /// Square segments, or a marker across the track.
        public static let bar: Form = Form(name: "bar")
        /// A needle that narrows from its tail to its tip.
        public static let taper: Form = Form(name: "taper")
        /// A needle that is widest part of the way along.
        public static let lance: Form = Form(name: "lance")
        /// A needle that ends in a hairline, through which numbers can be read.
        public static let knife: Form = Form(name: "knife")
        /// A needle with a head.
        public static let arrow: Form = Form(name: "arrow")
        /// A readout in the theme's typeface.
        public static let plain: Form = Form(name: "plain")
        /// A readout of seven-segment digits.
        public static let seven: Form = Form(name: "seven")
        /// A readout on an odometer's drums.
        public static let drum: Form = Form(name: "drum")
        /// A sparkline that is shaded underneath.
        public static let area: Form = Form(name: "area")
        /// A sparkline of columns.
        public static let bars: Form = Form(name: "bars")
        /// A needle or marker from SVG path data, drawn pointing at twelve o'clock with its pivot at the origin.
        public static func path(_ data: String) -> Form { Form(name: "path", path: PathData(data)) }
        /// A needle from a picture that points at twelve o'clock, and reaches from its tail to its tip.
        public static func image(_ image: Image) -> Form { .image(file: ImageFile(image)) }

        package static func image(file: ImageFile) -> Form { Form(name: "image", image: file) }
    }

    /// Copies of a group.
    public struct Repetition: Hashable, Sendable, ExpressibleByIntegerLiteral {
        package var count: Int
        package var angle: Angle?
        package var shift: CGPoint?

        /// Copies that are each turned by `angle` and moved by `shift` from the last. With neither, they fill a circle.
        public init(count: Int, angle: Angle? = nil, by shift: CGPoint? = nil) {
            self.count = count
            self.angle = angle
            self.shift = shift
        }
        /// Copies spread evenly round the group's origin.
        public init(integerLiteral count: Int) { self.init(count: count) }
    }

    /// The ends of a rail, band or fill.
    public enum Caps: String, CaseIterable, Sendable { case butt, round }
    /// How text lies across its place.
    public enum Alignment: String, CaseIterable, Sendable { case left, center, right }
    /// An end of a track.
    public enum End: String, CaseIterable, Sendable { case start, end }
    /// Where a readout's unit stands. A percent or degree sign stays beside its number.
    public enum UnitPlace: String, CaseIterable, Sendable { case beside, below, hidden }
    /// Whether segments are lit up to the reading, or only at it.
    public enum Mode: String, CaseIterable, Sendable { case bar, dot }

    /// Which way numerals stand.
    public enum Facing: String, CaseIterable, Sendable {
        case upright
        /// With their heads away from the centre, as on a compass card.
        case outward
        /// With their heads toward the centre.
        case inward
        /// Along the track, and never upside down.
        case along
    }

    package struct Stroke: Hashable, Sendable {
        package var paint: Paint
        package var width: CGFloat

        package init(paint: Paint, width: CGFloat) {
            self.paint = paint
            self.width = width
        }
    }

    package struct Dash: Hashable, Sendable {
        package let length, gap: CGFloat

        package init(length: CGFloat, gap: CGFloat) {
            self.length = length
            self.gap = gap
        }
    }

    package struct Shadow: Hashable, Sendable {
        package var outer: CGFloat?
        package var inset: CGFloat?

        package init(outer: CGFloat? = nil, inset: CGFloat? = nil) {
            self.outer = outer
            self.inset = inset
        }
    }

    /// A picture, and the file that a document knows it by.
    package struct ImageFile: Hashable, Sendable {
        package let image: Image
        package let path: String?

        package init(_ image: Image, path: String? = nil) {
            self.image = image
            self.path = path
        }

        package func hash(into hasher: inout Hasher) { hasher.combine(path) }
    }
}
