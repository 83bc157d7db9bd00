/// A recorded drawing, placed on an output.
struct Scene: Sendable {
    let picture: Picture
    let geometry: OutputGeometry
    /// From the picture to the output's pixels or points.
    let transform: Transform
    let background: Color?
    let finish: Finish
    /// Nil unless the picture is one instrument.
    let layers: SceneLayers?

    /// Warnings and notes.
    var warnings: [TachoWarning] { picture.warningsAndNotes + geometry.notes + notesOnInkedText }

    private var notesOnInkedText: [TachoWarning] {
        guard finish.palette != nil, picture.smallestText * transform.scale < Surface.inkedText.least else { return [] }
        let message =
            "some text is under \(Int(Surface.inkedText.wanted)) pixels, and cannot be read in a palette's inks"
        return [.note(message, hint: "show less, or draw it larger; with fit: page, a dashboard's text grows to suit")]
    }

    init(_ drawable: any Drawable, format: OutputFormat, options: RenderOptions) throws(TachoError) {
        let drawable = try Self.reshaped(drawable, for: options)
        background = options.background ?? drawable.background
        finish = try Finish(format: format, options: options)
        if let grid = drawable as? any FrameGrid {
            (picture, geometry) = try Self.compose(grid, format: format, options: options)
            transform = .identity
            layers = nil
            return
        }
        let size = drawable.size
        geometry = try OutputGeometry(natural: size, unit: drawable.unitLength, format: format, options: options)
        transform = Transform(fitting: size, in: CGRect(origin: .zero, size: geometry.size))
        let surface = Surface(
            ground: background, pointsPerUnit: geometry.pointsPerUnit,
            isSpoken: format == .svg || format == .pdf && options.isTagged,
            isInked: finish.palette != nil)
        let pixel = format == .png && finish.palette == nil ? 1 / transform.scale : nil
        picture = try Self.record(on: surface) { [geometry] surface throws(TachoError) in
            let context = DrawingContext(scale: geometry.logicalScale, surface: surface)
            context.outputPixel = pixel
            context.asCurrent { drawable.draw(in: context) }
            return try context.finish(size: size)
        }
        layers = SceneLayers(picture, transform: transform)
    }

    /// Inked text is enlarged, unless that crowds out so much as to bring a warning, which would fail a strict run.
    private static func record(on surface: Surface, _ draw: (Surface) throws(TachoError) -> Picture) throws(TachoError)
        -> Picture
    {
        guard surface.isInked else { return try draw(surface) }
        var enlarging = surface
        enlarging.enlargesText = true
        let enlarged = try draw(enlarging)
        let count = enlarged.warningsAndNotes.withoutNotes.count
        guard count > 0 else { return enlarged }
        let plain = try draw(surface)
        return plain.warningsAndNotes.withoutNotes.count < count ? plain : enlarged
    }

    private static func reshaped(_ drawable: any Drawable, for options: RenderOptions) throws(TachoError)
        -> any Drawable
    {
        guard let width = options.width, let height = options.height, let shape = drawable as? any Reshapable,
            case let aspect = width.amount / height.amount, aspect.isNormal, aspect > 0
        else { return drawable }
        return try shape.reshaped(toAspect: aspect) ?? drawable
    }

    /// Places each frame at a whole number of pixels, so that it equals the single picture of its value.
    private static func compose(_ grid: any FrameGrid, format: OutputFormat, options: RenderOptions) throws(TachoError)
        -> (Picture, OutputGeometry)
    {
        let limit = min(options.limits.frames, RenderLimits.filmstripFrames)
        guard grid.frameCount <= limit else { throw .tooManyFrames(Double(grid.frameCount), limit: limit) }
        let context = DrawingContext()
        for warning in try grid.validate() { context.warn(warning) }
        let cell = try Scene(grid.frame(at: 0), format: format, options: options).geometry
        let rows = (grid.frameCount + grid.columns - 1) / grid.columns
        let geometry = try cell.repeated(columns: grid.columns, rows: rows, format: format, options: options)
        for index in 0..<grid.frameCount {
            let frame = try Scene(grid.frame(at: index), format: format, options: options)
            context.withSavedGState {
                context.translateBy(
                    x: CGFloat(index % grid.columns) * cell.size.width,
                    y: CGFloat(index / grid.columns) * cell.size.height)
                context.clip(to: CGRect(origin: .zero, size: cell.size))
                context.concatenate(frame.transform)
                context.draw(frame.picture)
            }
        }
        return (try context.finish(size: geometry.size), geometry)
    }
}
