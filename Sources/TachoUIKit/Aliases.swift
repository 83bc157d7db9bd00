// A view that draws itself imports this in place of UIKit.
@_exported import Tacho

// On Apple's platforms these names are the system's own.
#if !canImport(CoreGraphics)
    /// Tacho's `CanvasView`.
    public typealias UIView = CanvasView
    /// Tacho's `BezierPath`.
    public typealias UIBezierPath = BezierPath
    /// Tacho's `RectCorner`.
    public typealias UIRectCorner = RectCorner
    /// Tacho's `Color`.
    public typealias UIColor = Color
    /// Tacho's `Font`.
    public typealias UIFont = Font
    /// Tacho's `Image`.
    public typealias UIImage = Image
    /// Tacho's `DrawingContext`.
    public typealias CGContext = DrawingContext
    /// Tacho's `Transform`.
    public typealias CGAffineTransform = Transform
    /// Tacho's `Path`.
    public typealias CGPath = Path
    /// Tacho's `Path`.
    public typealias CGMutablePath = Path
    /// Tacho's `Color`.
    public typealias CGColor = Color
    /// Tacho's `ColorSpace`.
    public typealias CGColorSpace = ColorSpace
    /// Tacho's `Image`.
    public typealias CGImage = Image
    /// Tacho's `Gradient`.
    public typealias CGGradient = Gradient
    /// Tacho's `GradientDrawingOptions`.
    public typealias CGGradientDrawingOptions = GradientDrawingOptions
    /// Tacho's `BlendMode`.
    public typealias CGBlendMode = BlendMode
    /// Tacho's `LineCap`.
    public typealias CGLineCap = LineCap
    /// Tacho's `LineJoin`.
    public typealias CGLineJoin = LineJoin
    /// Tacho's `FillRule`.
    public typealias CGPathFillRule = FillRule
    /// Tacho's `PathDrawingMode`.
    public typealias CGPathDrawingMode = PathDrawingMode
    /// Tacho's `ParagraphStyle`.
    public typealias NSParagraphStyle = ParagraphStyle
    /// Tacho's `ParagraphStyle`.
    public typealias NSMutableParagraphStyle = ParagraphStyle
    /// Tacho's `TextAlignment`.
    public typealias NSTextAlignment = TextAlignment
    /// Tacho's `ParagraphStyle.LineBreakMode`.
    public typealias NSLineBreakMode = ParagraphStyle.LineBreakMode
    /// Tacho's `StringDrawingOptions`.
    public typealias NSStringDrawingOptions = StringDrawingOptions
    /// The colours of a gradient, which is all that drawing code casts to this type.
    public typealias CFArray = [Color]
#endif
