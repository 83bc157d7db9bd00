/// Anything that can draw itself, and so be rendered to every format at every size.
///
/// Gauges, knobs, dashboards and animations are all drawables, and so is a type of your own:
///
/// ```swift
/// struct Badge: Drawable {
///     let size = CGSize(width: 64, height: 64)
///
///     func draw(in context: DrawingContext) {
///         context.setColor(.blue)
///         context.strokeEllipse(in: CGRect(x: 4, y: 4, width: 56, height: 56))
///         context.draw("OK", centeredIn: CGRect(origin: .zero, size: size), font: Font(size: 20))
///     }
/// }
///
/// let warnings = try Badge().write(to: URL(fileURLWithPath: "badge.svg"))
/// let png = try await Badge().render(as: .png).data
/// ```
///
/// The calls that write or check return warnings, such as a missing font, but no notes. Rendering is safe from many
/// tasks at once, and pictures that share a face reuse its pixels. The calls that are awaited work on Tacho's own
/// threads, so other tasks keep running. A cancelled task stops soon, and leaves no unfinished file.
public protocol Drawable {
    /// The natural size. The drawing lies between the origin, at the top left, and this.
    var size: CGSize { get }
    /// Draws at the natural size; the context is already scaled to the output.
    func draw(in context: DrawingContext)

    /// A short name, stored as the title of an SVG or PDF. By default, none.
    var title: String? { get }
    /// What a screen reader should say in place of the picture. By default, nothing.
    var spokenDescription: String { get }
    /// The language of its words, as a tag such as `de` or `pt-BR`. By default none, which files record as English.
    var spokenLanguage: String? { get }
    /// The colour behind the drawing unless the caller chooses one. By default, none.
    var background: Color? { get }
    /// How long one unit of ``size`` is when the caller gives no size. By default, a pixel.
    var unitLength: Length { get }
}

extension Drawable {
    /// No title.
    public var title: String? { nil }
    /// No description.
    public var spokenDescription: String { "" }
    /// No language.
    public var spokenLanguage: String? { nil }
    /// No background.
    public var background: Color? { nil }
    /// One pixel.
    public var unitLength: Length { .pixels(1) }
}
