// On Apple's platforms this name is the system's own.
#if !canImport(CoreGraphics)
    /// A shadow's colour, offset and blur, as UIKit holds them. Threads may share one, as a style kit's constant.
    public final class NSShadow: NSObject, ShadowSource, @unchecked Sendable {
        private let setting: Locked<(offset: CGSize, blur: CGFloat, color: Color?)> = Locked(
            (.zero, 0, Shadow.usualColor))

        /// Creates a shadow of black at a third, with no offset or blur.
        public override init() {}

        /// Creates a shadow. PaintCode declares this call for a colour that is an object, which a ``Color`` is not.
        public convenience init(color: Color, offset: CGSize, blurRadius: CGFloat) {
            self.init()
            setting.withLock { $0 = (offset, blurRadius, color) }
        }

        /// How far the shadow lies to the right and below.
        public var shadowOffset: CGSize {
            get { setting.withLock { $0.offset } }
            set { setting.withLock { $0.offset = newValue } }
        }

        /// How far its edge is blurred.
        public var shadowBlurRadius: CGFloat {
            get { setting.withLock { $0.blur } }
            set { setting.withLock { $0.blur = newValue } }
        }

        /// A ``Color``, which has UIKit's loose type here. With anything else there is no shadow.
        public var shadowColor: Any? {
            get { setting.withLock { $0.color } }
            set { setting.withLock { [color = newValue as? Color] in $0.color = color } }
        }

        /// Gives this shadow to what is drawn from now on in the ``DrawingContext/current`` context.
        public func set() { if let context = DrawingContext.current { set(on: context) } }

        func set(on context: DrawingContext) {
            let (offset, blur, color) = setting.withLock { $0 }
            context.setShadow(offset: offset, blur: blur, color: color)
        }
    }
#endif
