/// How what is drawn combines with what a transparency layer holds already, like `CGBlendMode`.
///
/// A layer that is drawn in ``sourceOut`` with a shadow leaves an inner shadow. This cuts a hole in a disc:
///
/// ```swift
/// let washer = try Picture.record(size: CGSize(width: 64, height: 64)) { context in
///     context.beginTransparencyLayer(auxiliaryInfo: nil)
///     context.fillEllipse(in: CGRect(x: 0, y: 0, width: 64, height: 64))
///     context.setBlendMode(.destinationOut)
///     context.fillEllipse(in: CGRect(x: 20, y: 20, width: 24, height: 24))
///     context.endTransparencyLayer()
/// }
/// ```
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
