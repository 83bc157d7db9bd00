extension Part {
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
        Part(
            GroupPart(
                turn: turn, slide: slide, clip: clip.map { Window(shape: $0) }, scale: scale.map { Double($0) },
                repetition: repetition, naturalSize: size.map { CGPoint(x: $0.width, y: $0.height) }, tracks: tracks,
                parts: parts()))
    }

    /// Texts and readouts, one under another in `box`. `anchor` runs from 0 for its top to 1 for its foot.
    public static func group(
        box: CGRect, align: Alignment? = nil, anchor: Double? = nil, @PartBuilder parts: () -> [Part]
    ) -> Part {
        Part(GroupPart(box: box, alignment: align, anchor: anchor, parts: parts()))
    }

    /// The outline that a group shows through.
    package struct Window: Hashable, Sendable {
        package var shape: Shape?
        package var corner: CGFloat?

        package init(shape: Shape? = nil, corner: CGFloat? = nil) {
            self.shape = shape
            self.corner = corner
        }
    }

    /// The parts within it, which only a group has.
    package var children: [Part] { (kind as? GroupPart)?.parts ?? [] }
    var ownTracks: [NamedTrack] { (kind as? GroupPart)?.tracks ?? [] }

    /// The same group, which does not move or grow with the edges of a style that stretches.
    var rigid: Part { changing(GroupPart.self) { $0.stretches = false } }

    package func changingChildren(_ change: ([Part]) -> [Part]) -> Part {
        changing(GroupPart.self) { $0.parts = $0.parts.map(change) }
    }
}

/// ``PartFlattener`` opens a group into its parts. Only one with a box is laid out itself, as a stack of lines.
struct GroupPart: BoxedKind {
    var turn: String?
    var slide: String?
    var clip: Part.Window?
    var scale: Double?
    var repetition: Part.Repetition?
    var box: CGRect?
    var alignment: Part.Alignment?
    var anchor: Double?
    var naturalSize: CGPoint?
    var stretches: Bool?
    var tracks: [NamedTrack]?
    var parts: [Part]?

    static let name: String = "group"
    static let summary: String = """
        Parts that take its track, reading, paint and effects, and move together. With a `box`, it \
        stacks texts and readouts
        """
    static let hasLettering: Bool = true
    static let takesDashes: Bool = true
    static let settings: [PartSetting<Self>] = [
        .track("turn", \.turn, "The arc whose angle at the reading it turns by"),
        .track("slide", \.slide, "The track along which it moves to the reading"),
        PartSetting("clip", \.clip, "The window that it shows through") { window, checker in
            if let shape = window.shape { checker.check(shape) }
            checker.check("corner", [window.corner ?? 0], in: PartChecker.lengths)
        },
        .number("scale", \.scale, "How much larger its parts are drawn", in: 0.01...100),
        PartSetting("repeat", \.repetition, "The number of copies round its origin, or a map") { copies, checker in
            checker.check("repeat", copies.count, in: 1...StyleChecker.partLimit)
            checker.check("repeat", copies.shift)
            checker.check("repeat", copies.angle)
        },
        .box(\.box, "Room in which its texts and readouts stand one under another"), .align(\.alignment),
        .number("anchor", \.anchor, "Their place in the box, from 0 for its top to 1 for its foot", in: 0...1),
        PartSetting("size", \.naturalSize, "In a style that stretches, the size that its parts are laid out for") {
            $1.check("size", [$0.x, $0.y], in: PartChecker.sides)
        },
        PartSetting("stretch", \.stretches, "With `false`, its parts stay about the middle of a style that stretches"),
        PartSetting("tracks", \.tracks, "Tracks of its own") { $1.add(StyleChecker.faults(in: $0)) },
        PartSetting("parts", \.parts, "Its parts, in the order in which they are painted"),
    ]

    func check(with checker: inout PartChecker) {
        for (index, part) in (parts ?? []).enumerated() {
            var faults = StyleChecker.faults(in: part, tracks: checker.tracks)
            if box != nil, (part.kind as? any StackableKind)?.isStackable != true {
                faults.append(TachoError(key: part.kindName, "a group with a box holds only texts and plain readouts"))
            }
            checker.add(faults, under: "parts[\(index)]")
        }
    }

    var detail: Int { clip?.shape?.cornerCount ?? 0 }

    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        TextPlacer(part: part, layout: layout, box: box, alignment: alignment, anchor: anchor).place { unitBelow in
            part.children.flatMap { $0.kind.lines(of: $0.part, in: layout, unitBelow: unitBelow) }
        }
    }
}
