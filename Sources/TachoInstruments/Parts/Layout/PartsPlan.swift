/// All that can be done with a style's parts before there is a reading: shapes are placed, then text, then painted.
final class PartsPlan: Sendable {
    /// What is painted over the face, in order.
    enum Step: Sendable {
        /// Parts that name no reading, above one that does.
        case picture(Picture)
        /// A part of a group that turns or slides, which is placed once.
        case moving(Leaf, [Figure])
        case live(Leaf)
    }

    let face: Picture
    let steps: [Step]
    let light: Angle
    /// By scope.
    let obstacles: [Int: Obstacles]
    /// What the style writes by name.
    let named: Set<TextLedger.Item>
    /// Whether a fill shows the value by going round again.
    let hasLaps: Bool
    /// The last step that takes notes or a legend.
    let lastListStep: Int?

    var byteCount: Int {
        steps.reduce(face.byteCount + obstacles.values.reduce(0) { $0 + $1.byteCount }) { total, step in
            switch step {
            case .picture(let picture): total + picture.byteCount
            case .moving(_, let figures): total + 3000 + figures.count * 4000
            case .live(let leaf): total + 3000 * (1 + leaf.children.count)
            }
        }
    }

    init(style: PartsStyle, face: GaugeFace, size: CGSize, scale: CGFloat, holds: @escaping (Gate) -> Bool)
        throws(TachoError)
    {
        if let fault = style.settingFaults.first { throw fault }
        let scopes = Scopes(context: DrawingContext(scale: scale), size: size, scale: scale, face: face)
        scopes.main.isTrueToSize = style.unitLength.isPhysical
        var leaves = try PartFlattener.leaves(of: style, on: scopes.main, holds: holds)
        Grounds.suit(&leaves)
        Self.chooseStateMarks(among: &leaves)
        let figures = Self.place(leaves, in: scopes)
        light = style.light

        let fixedCount = leaves.firstIndex { $0.isLive || $0.moves } ?? leaves.count
        func record(_ range: Range<Int>, on context: DrawingContext) throws(TachoError) -> Picture {
            let painter = FigurePainter(
                canvas: GaugeCanvas(context: context, size: size, scale: scale, face: face), light: style.light)
            for index in range { painter.paint(figures[index], of: leaves[index], gauge: nil) }
            // A hub is quicker to paint again than to keep, unlike a glass.
            let picture = try context.finish(size: size)
            let isHeavy =
                picture.bounds.width * picture.bounds.height > size.width * size.height / 4 && picture.marks.count > 1
            let isGlass = range.contains { leaves[$0].part.paint == .glass }
            return range.lowerBound == 0 || isHeavy || isGlass ? try context.finish(size: size, recurs: true) : picture
        }
        self.face = try record(0..<fixedCount, on: scopes.main.context)
        var steps: [Step] = []
        var index = fixedCount
        while index < leaves.count {
            let end = leaves[index...].firstIndex { $0.isLive || $0.moves } ?? leaves.count
            if end > index {
                steps.append(.picture(try record(index..<end, on: DrawingContext(scale: scale))))
            } else {
                steps.append(leaves[index].isLive ? .live(leaves[index]) : .moving(leaves[index], figures[index]))
            }
            index = max(end, index + 1)
        }
        self.steps = steps
        obstacles = scopes.obstacles
        hasLaps = leaves.contains { $0.part.hasLaps == true && $0.source == .value && $0.track?.isClosed == true }
        named = Set(leaves.flatMap(\.fields).compactMap(\.item))
        lastListStep = steps.lastIndex {
            if case .live(let leaf) = $0 {
                leaf.fields.contains { [.notes, .legend, .readings, .details].contains($0) }
            } else {
                false
            }
        }
    }

    /// Of the parts that show one reading, a fill marks its state, or else a needle, or else a marker.
    private static func chooseStateMarks(among leaves: inout [Leaf]) {
        var marked: Set<Part.Source> = [.target, .previous, .origin, .lowest, .highest, .mean]
        for kinds: [Part.Kind] in [[.fill, .segments], [.needle], [.marker]] {
            for index in leaves.indices where kinds.contains(leaves[index].part.kind) {
                let leaf = leaves[index]
                guard leaf.isLive, leaf.part.value == nil, !leaf.moves, leaf.rule?.face.scale.isCyclic == false
                else { continue }
                leaves[index].marksState = marked.insert(leaf.source).inserted
            }
        }
    }

    /// The figures of each part that names no reading.
    private static func place(_ leaves: [Leaf], in scopes: Scopes) -> [[Figure]] {
        var figures: [[Figure]] = Array(repeating: [], count: leaves.count)
        let fixed = leaves.indices.filter { !leaves[$0].isLive }
        func placeText(where isDue: (Part) -> Bool) {
            for index in fixed where isDue(leaves[index].part) {
                figures[index] += TextPlacer(leaf: leaves[index], canvas: scopes.canvas(for: leaves[index]), gauge: nil)
                    .figures()
            }
        }
        for index in fixed where !leaves[index].isText {
            figures[index] = PartPlacer(leaf: leaves[index], canvas: scopes.canvas(for: leaves[index]), gauge: nil)
                .figures()
        }
        placeText { $0.kind == .text && $0.past == nil && $0.box == nil }
        var graduated = fixed.filter { [.ticks, .numbers].contains(leaves[$0].part.kind) }
        while let first = graduated.first.map({ leaves[$0] }) {
            func isAlike(_ index: Int) -> Bool {
                leaves[index].space == first.space && leaves[index].rule?.definition == first.rule?.definition
            }
            let together = graduated.filter(isAlike).map { (index: $0, leaf: leaves[$0]) }
            graduated.removeAll(where: isAlike)
            guard let face = first.rule?.face else { continue }
            Graduation(together, face: face, canvas: scopes.canvas(for: first)).place(into: &figures)
        }
        placeText {
            ($0.kind == .text && ($0.past != nil || $0.box != nil)) || $0.kind == .marker
                || ($0.kind == .bands && $0.showsNames == true)
        }
        for leaf in leaves where leaf.part.kind == .needle {
            PartPlacer(leaf: leaf, canvas: scopes.canvas(for: leaf), gauge: nil).reserveRests()
        }
        return figures
    }
}

/// A canvas for the instrument, and one for each group that moves, whose text keeps clear only of its own.
final class Scopes {
    let main: GaugeCanvas
    private var moving: [Int: GaugeCanvas] = [:]
    private let known: [Int: Obstacles]

    init(context: DrawingContext, size: CGSize, scale: CGFloat, face: GaugeFace, obstacles: [Int: Obstacles] = [:]) {
        main = GaugeCanvas(
            context: context, size: size, scale: scale, face: face, obstacles: obstacles[0] ?? Obstacles())
        known = obstacles
    }

    var obstacles: [Int: Obstacles] { moving.mapValues(\.obstacles).merging([0: main.obstacles]) { first, _ in first } }

    /// The leaf's canvas, with the theme that suits it.
    func canvas(for leaf: Leaf) -> GaugeCanvas {
        let canvas = leaf.moves ? moving[leaf.scope] ?? open(leaf.scope) : main
        canvas.theme = leaf.theme
        return canvas
    }

    /// A tape or card may reach far past the picture.
    private func open(_ scope: Int) -> GaugeCanvas {
        let canvas = GaugeCanvas(
            context: main.context, size: main.size, scale: 1 / main.pixel, face: main.face,
            obstacles: known[scope] ?? Obstacles())
        canvas.bounds = main.bounds.grown(by: 1e7)
        canvas.isTrueToSize = main.isTrueToSize
        moving[scope] = canvas
        return canvas
    }
}

extension Leaf {
    fileprivate var fields: [TextPattern.Field] {
        (part.kind == .text ? part.text?.fields ?? [] : []) + children.flatMap(\.fields)
    }
}
