// What a drawable can offer to a renderer besides drawing itself. These stand here so that instruments and pages need
// not know the renderer.

/// A drawable whose settings are worked out once, before its size, marks and description are asked for.
package protocol Resolvable {
    /// The value that all of those are read from. `isPaged` is true for a format that has pages, as PDF does.
    func resolved(isPaged: Bool) throws(TachoError) -> any Drawable
}

/// A drawable that a PDF shows on pages of its own making.
package protocol Paginated {
    func pages() throws(TachoError) -> [Page]
}

/// One page of a PDF, not yet drawn.
package struct Page: Sendable {
    package struct Bookmark: Sendable {
        package let title: String
        /// Points from the top of the page.
        package let y: CGFloat
        /// 0 for the top level, or 1 for a child of the last bookmark there.
        package let level: Int

        package init(title: String, y: CGFloat, level: Int) { (self.title, self.y, self.level) = (title, y, level) }
    }

    package let content: any Drawable & Sendable
    package let bookmarks: [Bookmark]

    package init(_ content: any Drawable & Sendable, bookmarks: [Bookmark]) {
        (self.content, self.bookmarks) = (content, bookmarks)
    }
}

/// A drawable that can lay itself out anew for the shape of its output.
package protocol Reshapable {
    /// `aspect` is the width over the height. Nil keeps the drawing as it is.
    func reshaped(toAspect aspect: CGFloat) throws(TachoError) -> (any Drawable)?
}

/// A drawable made of equal frames in a grid. The caller's size is that of one frame.
package protocol FrameGrid {
    var frameCount: Int { get }
    var columns: Int { get }
    func frame(at index: Int) -> any Drawable
    /// Throws if the grid cannot be drawn, and returns its own warnings.
    func validate() throws(TachoError) -> [TachoWarning]
}

/// A drawable that a PNG or SVG shows in motion.
package protocol FrameSequence: Sendable {
    /// Seconds, for all the frames together.
    var duration: Double { get }
    var repeats: Bool { get }
    /// Throws if the sequence cannot be drawn, or has more frames than `limit`.
    func stills(limit: Int) throws(TachoError) -> (count: Int, frame: @Sendable (Int) -> any Drawable)
}
