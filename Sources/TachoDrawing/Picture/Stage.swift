// A *stage* is the beginning of a reading that many values have in common, such as a fill up to the last eighth of its
// track that it has passed. A PNG keeps the pixels of a face with each stage, and paints only the rest.
extension DrawingContext {
    private struct StageKey: Hashable {
        let marks: [Mark]

        func hash(into hasher: inout Hasher) { marks.last?.hashRoughly(into: &hasher) }
    }

    private static let stages: Cache<StageKey, Picture> = Cache(.small)

    /// The size of one of the output's pixels in the units now in force, if it has them and only a face has been drawn. Otherwise a stage would
    /// gain nothing.
    package var pixelForStage: CGFloat? {
        guard marks.count == 1, case .picture(let face, _, _) = marks[0].content, face.faceLayers != nil else {
            return nil
        }
        return state.transform.keepsShape ? outputPixel.map { $0 / state.transform.scale } : nil
    }

    /// Makes all the marks after the face one picture, which is the very same for all readings that have those marks.
    package func endStage() {
        let key = StageKey(marks: Array(marks.dropFirst()))
        guard !key.marks.isEmpty else { return }
        let stage =
            Self.stages[key]
            ?? { Self.stages.insert($0, for: key, bytes: $0.byteCount) }(
                Picture(size: .zero, marks: key.marks, layer: .stage))
        marks[1...] = [Mark(content: .picture(stage, .identity, alpha: nil), bounds: stage.bounds)]
    }
}
