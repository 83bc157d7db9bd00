// Whatever is left nil is chosen to suit the track and the style's size.
extension Part {
    /// A face, bezel, hub, screw, glass or lamp. `corner` rounds a rectangle, polygon or star.
    ///
    /// With `cut`, the print is cut out along it, which gives a PDF its trim box.
    public static func shape(_ shape: Shape, corner: CGFloat? = nil, cut: Bool? = nil) -> Part {
        Part(.shape).setting(\.shape, shape).setting(\.corner, corner).setting(\.isCut, cut)
    }

    /// A picture whose longer side is `size`.
    public static func image(_ image: Image, size: CGFloat? = nil) -> Part {
        Part(.image).setting(\.image, ImageFile(image)).setting(\.size, size)
    }

    /// An icon in a square of `size`.
    public static func image(icon: Icon, size: CGFloat? = nil) -> Part {
        Part(.image).setting(\.icon, icon).setting(\.size, size)
    }

    /// Words, in which `{label}`, `{unit}`, `{notes}` and the like stand for the instrument's own.
    ///
    /// The text is centred on its place, or fitted into `box` on at most `lines` lines.
    public static func text(
        _ text: String, size: CGFloat? = nil, weight: Font.Weight? = nil, align: Alignment? = nil, box: CGRect? = nil,
        lines: Int? = nil
    ) -> Part {
        Part(.text) {
            $0.text = TextPattern(text)
            $0.size = size
            $0.weight = weight
            $0.alignment = align
            $0.box = box
            $0.lines = lines
        }
    }

    /// Words that follow a track, centred on `value` or else on its middle.
    public static func text(
        _ text: String, along track: String, value: Double? = nil, size: CGFloat? = nil, weight: Font.Weight? = nil
    ) -> Part {
        Part.text(text, size: size, weight: weight).setting(\.along, track).setting(\.value, value)
    }

    /// Words just past one end of the part's track.
    public static func text(_ text: String, past end: End, size: CGFloat? = nil, weight: Font.Weight? = nil) -> Part {
        Part.text(text, size: size, weight: weight).setting(\.past, end)
    }

    /// The empty track. With `lanes`, there is one for each reading, and together they are at most that deep.
    public static func rail(width: CGFloat? = nil, caps: Caps? = nil, lanes: CGFloat? = nil) -> Part {
        Part(.rail).setting(\.width, width).setting(\.caps, caps).setting(\.lanes, lanes)
    }

    /// One level of graduation, inwards from the track, or outwards if `length` is negative.
    ///
    /// Without `step` or `count`, the longest ticks on a track stand at its numbers, and shorter ones between them.
    public static func ticks(
        step: Double? = nil, count: Int? = nil, length: CGFloat? = nil, width: CGFloat? = nil, form: Form? = nil
    ) -> Part {
        Part(.ticks) {
            $0.step = step
            $0.count = count
            $0.length = length
            $0.width = width
            $0.form = form
        }
    }

    /// Numerals, whose nearest edge lies at the part's offset. `count` is the most steps that automatic ones take.
    public static func numbers(
        step: Double? = nil, values: Values? = nil, count: Int? = nil, size: CGFloat? = nil,
        weight: Font.Weight? = nil, facing: Facing? = nil, divide: Double? = nil
    ) -> Part {
        Part(.numbers) {
            $0.step = step
            $0.values = values
            $0.count = count
            $0.size = size
            $0.weight = weight
            $0.facing = facing
            $0.divisor = divide
        }
    }

    /// The track's bands, as strips `width` wide or as sectors that reach in to the radius `sector`.
    ///
    /// With `names`, each band's name is written along it at `size`, where there is room.
    public static func bands(
        width: CGFloat? = nil, sector: CGFloat? = nil, gap: CGFloat? = nil, caps: Caps? = nil, names: Bool? = nil,
        size: CGFloat? = nil
    ) -> Part {
        Part(.bands) {
            $0.width = width
            $0.sector = sector
            $0.gap = gap
            $0.caps = caps
            $0.showsNames = names
            $0.size = size
        }
    }

    /// The track, filled up to a reading. With `laps`, a reading past the end goes round again.
    public static func fill(
        from start: Start? = nil, width: CGFloat? = nil, caps: Caps? = nil, laps: Bool? = nil, lanes: CGFloat? = nil
    ) -> Part {
        Part(.fill) {
            $0.start = start
            $0.width = width
            $0.caps = caps
            $0.hasLaps = laps
            $0.lanes = lanes
        }
    }

    /// Blocks or dots along the track, each lit whole or painted `off`.
    public static func segments(
        count: Int? = nil, gap: CGFloat? = nil, form: Form? = nil, width: CGFloat? = nil, corner: CGFloat? = nil,
        mode: Mode? = nil, from start: Start? = nil, off: Paint? = nil
    ) -> Part {
        Part(.segments) {
            $0.count = count
            $0.gap = gap
            $0.form = form
            $0.width = width
            $0.corner = corner
            $0.mode = mode
            $0.start = start
            $0.offPaint = off
        }
    }

    /// A needle or hand. A negative `tail` starts it off the hub. `fade` is its opacity where it crosses text.
    public static func needle(
        form: Form? = nil, length: CGFloat? = nil, tail: CGFloat? = nil, width: CGFloat? = nil, fade: Double? = nil
    ) -> Part {
        Part(.needle) {
            $0.form = form
            $0.length = length
            $0.tail = tail
            $0.width = width
            $0.fade = fade
        }
    }

    /// A mark at a reading or at a fixed `value`. A triangle points at the track, from inside if `size` is negative.
    public static func marker(
        value: Double? = nil, form: Form? = nil, size: CGFloat? = nil, width: CGFloat? = nil, label: String? = nil
    ) -> Part {
        Part(.marker) {
            $0.value = value
            $0.form = form
            $0.size = size
            $0.width = width
            $0.text = label.map(TextPattern.init)
        }
    }

    /// A reading as a number. Unless `alarm` is false, a plain one stands on a solid plate in a critical alarm.
    public static func readout(
        form: Form? = nil, size: CGFloat? = nil, weight: Font.Weight? = nil, digits: Int? = nil, decimals: Int? = nil,
        unit: UnitPlace? = nil, align: Alignment? = nil, box: CGRect? = nil, alarm: Bool? = nil
    ) -> Part {
        Part(.readout) {
            $0.form = form
            $0.size = size
            $0.weight = weight
            $0.digits = digits
            $0.decimals = decimals
            $0.unit = unit
            $0.alignment = align
            $0.box = box
            $0.showsAlarm = alarm
        }
    }

    /// The history, from its lowest at the foot of `box` to its highest at the top.
    public static func sparkline(box: CGRect? = nil, form: Form? = nil, width: CGFloat? = nil) -> Part {
        Part(.sparkline).setting(\.box, box).setting(\.form, form).setting(\.width, width)
    }

    /// Parts that move, scale or are clipped together. They take the group's track, reading, paint and effects.
    ///
    /// - Parameters:
    ///   - turn: The arc whose angle at the reading the group turns by.
    ///   - slide: The track to whose point at the reading the group's origin moves.
    ///   - clip: A window, which stays put.
    ///   - scale: How much larger the parts are drawn.
    ///   - repetition: Copies of the parts.
    ///   - tracks: Tracks of its own, which hide the style's of the same name.
    ///   - size: In a style that stretches, the size that these parts are laid out for.
    ///   - parts: The parts, in the order in which they are painted.
    /// - Returns: The group.
    public static func group(
        turn: String? = nil, slide: String? = nil, clip: Shape? = nil, scale: CGFloat? = nil,
        repeat repetition: Repetition? = nil, tracks: [NamedTrack]? = nil, size: CGSize? = nil,
        @PartBuilder parts: () -> [Part]
    ) -> Part {
        Part(.group) {
            $0.turn = turn
            $0.slide = slide
            $0.shape = clip
            $0.scale = scale
            $0.repetition = repetition
            $0.tracks = tracks
            $0.naturalSize = size.map { CGPoint(x: $0.width, y: $0.height) }
            $0.parts = parts()
        }
    }

    /// Texts and readouts, one under another in `box`. `anchor` runs from 0 for its top to 1 for its foot.
    public static func group(
        box: CGRect, align: Alignment? = nil, anchor: Double? = nil, @PartBuilder parts: () -> [Part]
    ) -> Part {
        Part(.group) {
            $0.box = box
            $0.alignment = align
            $0.anchor = anchor
            $0.parts = parts()
        }
    }
}
