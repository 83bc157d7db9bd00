extension DrawingContext {
    /// Each cut looks through its layer's marks, so the cuts of one drawing are bounded.
    private static let cutLimit: Int = 10_000
    /// `sourceOut` holds twice what it covers in part, so marks that pile up would double again and again.
    private static let repeatLimit: Int = 2000

    /// Sets how what is drawn from now on combines with the transparency layer that it is drawn in.
    ///
    /// Each layer starts with `normal`. Drawing in another mode outside any layer is a failure.
    public func setBlendMode(_ mode: BlendMode) { state.blendMode = mode }

    /// Combines `mark` with the layer's marks, in a mode other than `normal`.
    func blend(_ mark: Mark) {
        guard isInTransparencyLayer else {
            return fail(
                TachoError(
                    "the blend mode \(state.blendMode.kind) works only inside a transparency layer",
                    hint: "draw it, and what it cuts, between beginTransparencyLayer and endTransparencyLayer"))
        }
        if state.blendMode == .sourceOut {
            replace(with: mark)
        } else if !mark.bounds.isEmpty {
            cutters.append(mark)
        }
    }

    /// `sourceOut` leaves what was there less the area of `mark`, and `mark` less what was there.
    private func replace(with mark: Mark) {
        applyCutters()
        var reach = mark.bounds
        var isLayer = false
        if case .picture = mark.content { (reach, isLayer) = (state.clipBounds, true) }
        let under = takeMarks(from: reach)
        let coversAll = isLayer && mark.clips.isEmpty
        if !under.isEmpty, !coversAll {
            let area = Mark(content: mark.content, clips: mark.clips, bounds: reach).footprint
            guard Picture(size: .zero, marks: under).weight <= Double(Self.repeatLimit) else {
                return fail(
                    TachoError(
                        .limitExceeded,
                        "sourceOut is drawn over more than the limit of \(Self.repeatLimit.grouped) marks",
                        hint: "draw shapes that overlap as one path, or in a layer of their own"))
            }
            addCut(Mark(under, cutBy: [area]))
        }
        if !mark.bounds.isEmpty { addCut(under.isEmpty ? mark : Mark([mark], cutBy: under)) }
    }

    /// Cuts out what has been drawn with `destinationOut`. A run of such marks is one cut, and so does not nest.
    func applyCutters() {
        guard !cutters.isEmpty else { return }
        defer { cutters = [] }
        let under = takeMarks(from: cutters.reduce(Bounds.empty) { $0.union($1.bounds) })
        if !under.isEmpty { addCut(Mark(under, cutBy: cutters)) }
    }

    /// Removes the layer's marks from the first one that touches `area`.
    private func takeMarks(from area: Bounds) -> [Mark] {
        cutCount += 1
        if cutCount > Self.cutLimit {
            fail(TachoError(.limitExceeded, "the drawing has more than the limit of \(Self.cutLimit.grouped) cut-outs"))
        }
        guard failure == nil, let first = marks.firstIndex(where: { $0.bounds.intersects(area) }) else { return [] }
        defer { marks.removeSubrange(first...) }
        return Array(marks[first...])
    }

    private func addCut(_ mark: Mark) {
        guard Picture(size: .zero, marks: [mark]).depth < Self.depthLimit else { return failDepth("cut-outs") }
        marks.append(mark)
    }
}
