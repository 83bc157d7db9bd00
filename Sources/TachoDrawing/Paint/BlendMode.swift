/// How what is drawn combines with what a transparency layer holds already, like `CGBlendMode`.
public struct BlendMode: Hashable, Sendable {
    enum Kind: String { case normal, destinationOut, sourceOut }

    let kind: Kind

    /// It is painted over the layer.
    public static let normal: BlendMode = BlendMode(kind: .normal)
    /// It cuts its shape out of the layer, as deeply as it is opaque. Its colour does not show.
    public static let destinationOut: BlendMode = BlendMode(kind: .destinationOut)
    /// It takes the place of what it covers, and shows only as far as that was clear. A layer covers the whole clip.
    public static let sourceOut: BlendMode = BlendMode(kind: .sourceOut)
}
