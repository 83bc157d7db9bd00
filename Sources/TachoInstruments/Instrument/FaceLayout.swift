/// A style's parts at their places, with the graphics of all those that need no reading.
struct FaceLayout {
    /// In the order of painting.
    let parts: [PlacedPart]
    /// For each part; none for those in the reading's layer.
    private(set) var graphics: [[Graphic]]
    let canvas: GaugeCanvas
    let light: Angle

    init(
        _ style: PartsStyle.Content, on canvases: Canvases, trackFaces: [NamedTrack: GaugeFace],
        holding: Set<Conditions>
    ) {
        canvas = canvases.fixed
        canvas.isTrueToSize = style.unitLength.isPhysical
        light = style.light
        parts = PartFlattener.parts(of: style, on: canvas, trackFaces: trackFaces, holding: holding)
        graphics = Array(repeating: [], count: parts.count)
        Backdrops.find(for: parts)
        assignArrows()
        layOut(on: canvases)
    }

    /// Gives each reading one part to draw its arrowhead. A target, or the mean of a history, never has one.
    private func assignArrows() {
        var assigned: Set<Part.Source> = [.target, .previous, .origin, .lowest, .highest, .mean, .latest, .share]
        for rank in ArrowRank.allCases {
            for part in parts where part.kind.arrowRank == rank && !part.moves && part.face?.scale.isCyclic == false {
                part.drawsArrow = assigned.insert(part.source).inserted
            }
        }
    }

    /// Shapes go first, so that text can keep clear of them.
    private mutating func layOut(on canvases: Canvases) {
        let parts = parts
        let still = parts.indices.filter { parts[$0].layer != .reading }
        func layout(of index: Int) -> PartLayout { PartLayout(canvas: canvases.canvas(for: parts[index])) }
        func placeText(_ turn: TextTurn) {
            for index in still where parts[index].kind.textTurn == turn {
                if let text = layout(of: index).placeText(of: parts[index]) { graphics[index].append(text) }
            }
        }
        for index in still { graphics[index] = parts[index].kind.graphics(of: parts[index], in: layout(of: index)) }
        placeText(.beforeScale)
        Graduation.place(still, of: parts, on: canvases, into: &graphics)
        placeText(.afterScale)
        for part in parts { part.kind.reserveRoom(for: part, on: canvases.canvas(for: part)) }
    }

    /// The index of the first part from `start` on that changes or moves with the reading, or else the count.
    func endOfStillParts(from start: Int) -> Int {
        parts[start...].firstIndex { $0.layer == .reading || $0.moves } ?? parts.count
    }

    /// Paints the parts that lie under the reading, and names their layers.
    ///
    /// The author's order of painting is kept. So the ground ends at the first part that depends on the scale, and
    /// the bands end after the last part that depends on them: a hub that is listed after the ticks is in the scale.
    func paintFace() {
        let face = parts[..<endOfStillParts(from: 0)]
        let bandsEnd = face.lastIndex { $0.layer == .bands && !canvas.face.bands.isEmpty }.map { $0 + 1 } ?? 0
        let painter = PartPainter(canvas: canvas, light: light)
        var isGround = true
        for (index, part) in face.enumerated() where !graphics[index].isEmpty {
            isGround = isGround && part.layer == .ground
            if !isGround { canvas.context.beginLayer(index < bandsEnd ? .bands : .scale) }
            painter.paint(graphics[index], of: part, gauge: nil)
        }
    }
}
