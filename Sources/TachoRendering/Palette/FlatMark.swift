/// A mark that holds no others, with all that the pictures around it add.
struct FlatMark {
    let content: Mark.Content
    let transform: Transform
    /// In pixels, as ``bounds`` is.
    let clips: [Clip]
    let alpha: Double
    let bounds: Bounds

    /// Those of `picture` that inks can show.
    static func all(of picture: Picture, transform: Transform, clips: [Clip] = [], alpha: Double = 1) -> [FlatMark] {
        picture.marks.flatMap { mark -> [FlatMark] in
            let clips = clips + mark.clips.map { Clip(path: $0.path.applying(transform), rule: $0.rule) }
            switch mark.content {
            case .picture(let inner, let placement, let own):
                let placed = placement.concatenating(transform)
                return placed.isFinite ? all(of: inner, transform: placed, clips: clips, alpha: alpha * (own ?? 1)) : []
            // Dithered, a shadow would be only dirt round its shape.
            case .shadow: return []
            case .cutout(let cutout) where cutout.isInnerShadow: return []
            // A gleam or a soft shade would speckle the flat inks under it.
            case .gradient(_, _, let placed) where placed.gradient.isSheen(alpha: alpha): return []
            default:
                return [
                    FlatMark(
                        content: mark.content, transform: transform, clips: clips, alpha: alpha,
                        bounds: mark.bounds.applying(transform))
                ]
            }
        }
    }
}

extension Gradient {
    /// The alpha that no stop of a sheen reaches, and that under which a stop is as good as clear.
    private static let sheenAlphas: (most: Double, clear: Double) = (0.6, 0.1)

    /// Whether it is a gleam, shade or glow. A faint gradient that has a colour all over may be a fill.
    fileprivate func isSheen(alpha: Double) -> Bool {
        stops.allSatisfy { $0.color.alpha * alpha < Self.sheenAlphas.most }
            && stops.contains { !$0.color.hasMeaning || $0.color.alpha < Self.sheenAlphas.clear }
    }
}
