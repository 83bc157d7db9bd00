/// Neighbouring marks of one group, or of none, wherever in the nest of pictures they were.
package struct MarkRun {
    package let group: MarkGroup?
    package let marks: ArraySlice<Mark>
    /// From the marks to the output.
    package let transform: Transform
    /// The clips of the pictures around the marks, in the output's coordinates.
    package let clips: [Clip]

    package init(group: MarkGroup?, marks: ArraySlice<Mark>, transform: Transform, clips: [Clip]) {
        self.group = group
        self.marks = marks
        self.transform = transform
        self.clips = clips
    }

    /// In the output's coordinates.
    package var bounds: Bounds { marks.reduce(Bounds.empty) { $0.union($1.bounds) }.applying(transform) }

    /// What the marks say: their groups' spoken text, or else the text that they show.
    package var text: String { Self.phrases(in: marks).joined(separator: " ") }

    private static func phrases(in marks: ArraySlice<Mark>) -> [String] {
        marks.flatMap { mark -> [String] in
            switch mark.content {
            case .text(let line, _, _): [line.string]
            case .picture(let inner, _, _) where inner.hasGroups:
                inner.runs(transform: .identity).compactMap { run in run.group.map { $0.spoken ?? run.text } }
            case .picture(let inner, _, _): phrases(in: inner.marks[...])
            case .cutout(let cutout) where !cutout.isInnerShadow: phrases(in: cutout.content.marks[...])
            default: []
            }
        }
    }
}

extension Picture {
    /// All the marks in the order of drawing, which is the order of reading.
    package func runs(transform: Transform, clips: [Clip] = []) -> [MarkRun] {
        var runs: [MarkRun] = []
        var start = 0
        func endRun(at end: Int) {
            guard start < end else { return }
            runs.append(
                MarkRun(group: marks[start].group, marks: marks[start..<end], transform: transform, clips: clips))
            start = end
        }
        for (index, mark) in marks.enumerated() {
            if mark.group !== marks[start].group { endRun(at: index) }
            guard mark.group == nil, case .picture(let inner, let placement, let alpha) = mark.content, inner.hasGroups
            else { continue }
            endRun(at: index)
            start = index + 1
            if alpha ?? 1 == 1 {
                let own = mark.clips.map { Clip(path: $0.path.applying(transform), rule: $0.rule) }
                runs += inner.runs(transform: placement.concatenating(transform), clips: clips + own)
            } else {
                // A layer is painted as one, so it is read as one.
                let whole = MarkGroup(role: .figure, spoken: nil)
                runs.append(MarkRun(group: whole, marks: marks[index...index], transform: transform, clips: clips))
            }
        }
        endRun(at: marks.count)
        return runs
    }
}
