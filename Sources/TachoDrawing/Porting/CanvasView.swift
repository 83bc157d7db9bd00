/// A class to take the place of `UIView` in one that draws itself in `draw(_:)`. It has no subviews or layers.
open class CanvasView: Drawable {
    /// The view's size. Its origin is not used.
    open var frame: CGRect
    /// The colour behind the drawing.
    open var backgroundColor: Color?
    /// A colour for the subclass to use.
    open var tintColor: Color = .systemBlue
    /// The view's name, which is its file's title.
    open var accessibilityLabel: String?
    /// What it shows, which is read out after its name.
    open var accessibilityValue: String?

    /// The rectangle to draw in.
    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.size) }
        set { frame.size = newValue.size }
    }

    /// Creates a view.
    public init(frame: CGRect) { self.frame = frame }
    /// Gives nil. It is here because a view's subclasses declare it.
    public required init?(coder: NSCoder) { nil }

    /// Called before each ``draw(_:)``, for a subclass to work out its geometry.
    open func layoutSubviews() {}
    /// Draws on the ``DrawingContext/current`` context. Subclasses override it.
    open func draw(_ rect: CGRect) {}
    /// Does nothing, as the view is drawn afresh whenever it is rendered.
    open func setNeedsDisplay() {}

    /// Lays the view out and draws it.
    public func draw(in context: DrawingContext) {
        context.withSavedGState {
            context.clip(to: bounds)
            layoutSubviews()
            context.asCurrent { draw(bounds) }
        }
    }
}

// These are not members of the class, so that a subclass is free to have a `title` or `size` of its own.
extension Drawable where Self: CanvasView {
    /// The frame's size.
    public var size: CGSize { frame.size }
    /// The accessibility label.
    public var title: String? { accessibilityLabel }
    /// The accessibility label and value.
    public var spokenDescription: String {
        [accessibilityLabel, accessibilityValue].compactMap { $0 }.joined(separator: ": ")
    }
    /// The background colour.
    public var background: Color? { backgroundColor }
}
