/// One kind of part, such as a needle: its settings, their checks, what it depends on, and its layout.
///
/// To add a kind, copy a small one such as ``RailPart`` to a file of its own, and list it in ``PartCatalog``. Only
/// ``name``, ``summary``, ``settings`` and one of ``graphics(of:in:)`` and ``text(of:in:)`` are needed. Documents, the
/// schema and the checks of ranges all follow from `settings`. By default, it is laid out again for each reading.
protocol PartKind: Hashable, Sendable {
    // MARK: Settings

    /// What documents call it.
    static var name: String { get }
    /// What it draws, for the schema and the reference, with no last full stop.
    static var summary: String { get }
    /// Its own settings, in the order in which they are read and written. ``Part/Common`` has those of any part.
    static var settings: [PartSetting<Self>] { get }
    /// The setting that a bare word stands for: with `text`, `- text: mph` means `- text: {text: mph}`.
    static var shortKey: String? { get }
    /// Whether it writes text, and so takes the settings of a ``Lettering``.
    static var hasLettering: Bool { get }
    /// Whether it has a line that may be dashed.
    static var takesDashes: Bool { get }
    /// A part with nothing set.
    init()

    // MARK: Checks

    /// Finds the faults that no single setting can, such as two that exclude each other.
    func check(with checker: inout PartChecker)
    /// Roughly how many ticks, corners or letters it is drawn with. A style has a limit on their sum.
    var detail: Int { get }

    // MARK: Dependencies

    /// Whether it lies on a track, and so is a fault in a style that has none.
    var needsTrack: Bool { get }
    /// A track that it follows in place of the one that `on` names.
    var ownTrack: String? { get }
    /// The lowest layer that can hold it, which says what it depends on. Only `reading` is laid out for each value.
    var layer: Layer { get }
    /// The placeholders, such as `{label}`, that it writes.
    var fields: [TextPattern.Field] { get }
    /// Its texts, in which the names of readings and tracks are looked for.
    var patterns: [TextPattern] { get }
    /// Its claim to draw the arrowhead for a reading that is out of range; nil if it never does.
    var arrowRank: ArrowRank? { get }

    // MARK: Layout

    /// A part that is drawn under `part` and needs no reading, such as the unlit segments under the lit ones.
    func background(of part: Part) -> Part?
    /// Moves its rectangles by `stretch`, as a dashboard enlarges the style.
    mutating func stretch(by stretch: (CGRect) -> CGRect)
    /// The point at which to ask what it lies on, so that its ink can be light on a dark face.
    func middle(of part: PlacedPart) -> CGPoint
    /// What it draws other than fitted text. It adds to the canvas's obstacles whatever text must keep off.
    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic]
    /// Its text, which is placed after the graphics of all parts, so that it can keep clear of them.
    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow]
    /// When its text gets its turn, if it is on the face.
    var textTurn: TextTurn { get }
    /// Keeps the reading's text off room that it may need. It is called once, after the face is laid out.
    func reserveRoom(for part: PlacedPart, on canvas: GaugeCanvas)
}

/// Of the parts that show one reading, the first of the lowest rank draws the arrowhead when it is out of range.
enum ArrowRank: CaseIterable { case strip, needle, marker }

/// The order in which text on the face gets room. What comes later keeps clear of what came before.
enum TextTurn { case beforeScale, withScale, afterScale }

extension PartKind {
    static var shortKey: String? { nil }
    static var hasLettering: Bool { false }
    static var takesDashes: Bool { false }
    func check(with checker: inout PartChecker) {}
    var detail: Int { 0 }
    var needsTrack: Bool { false }
    var ownTrack: String? { nil }
    var layer: Layer { .reading }
    var fields: [TextPattern.Field] { [] }
    var patterns: [TextPattern] { [] }
    var arrowRank: ArrowRank? { nil }
    func background(of part: Part) -> Part? { nil }
    mutating func stretch(by stretch: (CGRect) -> CGRect) {}
    func middle(of part: PlacedPart) -> CGPoint { part.middle(inset: 0) }
    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] { [] }
    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] { [] }
    var textTurn: TextTurn { .afterScale }
    func reserveRoom(for part: PlacedPart, on canvas: GaugeCanvas) {}

    var followsTrack: Bool { needsTrack || ownTrack != nil }

    func isEqual(to other: any PartKind) -> Bool { other as? Self == self }

    /// Checks each setting, and then the whole.
    func checkAll(with checker: inout PartChecker) {
        for setting in Self.settings { setting.check(self, &checker) }
        check(with: &checker)
    }
}

/// A kind of part that can be given a rectangle to fit into.
protocol BoxedKind: PartKind {
    /// About the part's place.
    var box: CGRect? { get set }
}

extension BoxedKind {
    mutating func stretch(by stretch: (CGRect) -> CGRect) { box = box.map(stretch) }
    func middle(of part: PlacedPart) -> CGPoint { part.bounds(of: box)?.middle ?? part.middle(inset: 0) }
}

/// A kind of part whose lines a group with a box can stand one under another.
protocol StackableKind: BoxedKind {
    /// Whether it is plain lines of text with these settings, as text along a track or an odometer is not.
    var isStackable: Bool { get }
    /// Its lines, before they are fitted. With `unitBelow` false, a readout keeps its unit beside its number.
    func lines(of part: PlacedPart, in layout: PartLayout, unitBelow: Bool) -> [GaugeText]
}
