extension Part {
    /// The settings that every kind of part has: its place, its reading, its paint and effects, and when it is drawn.
    package struct Common: Hashable, Sendable {
        package var id: String?
        var position: CGPoint?
        var rotation: Angle?
        var track: String?
        var offset: CGFloat?
        var source: Source?
        var paint: Paint?
        package var stroke: Stroke?
        var opacity: Double?
        var tint: Double?
        var shadow: Shadow?
        var glow: CGFloat?
        var bevel: CGFloat?
        var halo: CGFloat?
        var dash: Dash?
        var lettering: Lettering = Lettering()
        var conditions: [Condition]?
        var minSize: Double?
        var maxSize: Double?
        /// The setting that messages about it name, if a style made it from one.
        var key: String?

        /// Takes what it lacks from the group that it is in. Their opacities multiply.
        mutating func inherit(from group: Common) {
            track = track ?? group.track
            source = source ?? group.source
            paint = paint ?? group.paint
            stroke = stroke ?? group.stroke
            shadow = shadow ?? group.shadow
            glow = glow ?? group.glow
            bevel = bevel ?? group.bevel
            halo = halo ?? group.halo
            tint = tint ?? group.tint
            dash = dash ?? group.dash
            lettering.inherit(from: group.lettering)
            if let outer = group.opacity { opacity = outer * (opacity ?? 1) }
        }
    }
}

extension Part.Common {
    private static let paintSetting: PartSetting<Self> = .paint(
        "paint", \.paint, "What it is painted with")

    /// Only some kinds of part have it.
    static let dashSetting: PartSetting<Self> = PartSetting(
        "dash", \.dash, "The length of its dashes, or `[length, gap]`. On a shape, it breaks the `stroke`"
    ) {
        $1.check("dash", [$0.length, $0.gap], in: 0.01...PathData.reachLimit)
    }

    static let settings: [PartSetting<Self>] = [
        PartSetting("at", \.position, "Its place, from the origin") { $1.check("at", $0) },
        PartSetting("rotate", \.rotation, "Degrees that it is turned about its place") { $1.check("rotate", $0) },
        .track("on", \.track, "The track that it lies on. The default is the first"),
        .length(
            "offset", \.offset, "How far it lies outwards from an arc, or to the left of a line",
            in: PartChecker.coordinates),
        PartSetting(
            "of", \.source,
            """
            The reading that it shows. `history.share` is the percentage of the time that a state was on. \
            Any other name is an entry of the instrument's `readings`
            """),
        paintSetting, paintSetting.alias("color"),
        PartSetting("stroke", \.stroke, "A line along its outline") { stroke, checker in
            checker.check("stroke", [stroke.width], in: PartChecker.lengths)
            checker.check(stroke.paint)
        },
        .number("opacity", \.opacity, "Its opacity, from 0 to 1", in: 0...1),
        .number("tint", \.tint, "How far its colours fade toward what it lies on, from 0 to 1", in: 0...1),
        PartSetting(
            "shadow", \.shadow, "The size of its shadow, or `{inset: 4}` to sink it. The `print` theme leaves it out"
        ) {
            $1.check("shadow", [$0.outer ?? 0, $0.inset ?? 0], in: PartChecker.lengths)
        },
        .length("glow", \.glow, "How far it shines. The `print` theme leaves this out"),
        .length(
            "bevel", \.bevel, "The width of its lit edge. A negative width sinks it. The `print` theme leaves this out",
            in: PartChecker.coordinates),
        .length("halo", \.halo, "The width of a border in the colour of the ground"),
        PartSetting("when", \.conditions, "Conditions that must all hold for it to be drawn"),
        .number(
            "minSize", \.minSize, "The instrument's width in pixels from which it is drawn", in: PartChecker.lengths),
        .number(
            "maxSize", \.maxSize, "The instrument's width in pixels below which it is drawn", in: PartChecker.lengths),
        PartSetting("id", \.id, "The name by which a style that extends this one changes it"),
    ]
}
