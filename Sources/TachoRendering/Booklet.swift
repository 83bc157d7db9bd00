/// Pages of your own in one file. In a PDF each has its own size, and a bookmark if it has a title; a dashboard brings
/// all its pages. In a PNG or SVG they stand in a column.
///
/// ```swift
/// let booklet = Booklet(title: "Panel", pages: [Gauge(value: 72, label: "Boiler"), Knob(value: 0.4)])
/// try booklet.write(to: URL(fileURLWithPath: "panel.pdf"))
/// ```
public struct Booklet: Sendable {
    /// A drawable as it was when it was drawn.
    private struct RecordedPage: Drawable, Sendable {
        let picture: Picture
        let title: String?
        let spokenDescription: String
        let spokenLanguage: String?
        let background: Color?
        let unitLength: Length

        var size: CGSize { picture.size }

        func draw(in context: DrawingContext) { context.draw(picture) }
    }

    /// The PDF's title.
    public var title: String?
    /// The pages, in order.
    public var contents: [any Drawable & Sendable]

    /// Creates a booklet whose pages are drawn when it is rendered, on all cores.
    public init(title: String? = nil, pages: [any Drawable & Sendable]) {
        self.title = title
        contents = pages
    }

    /// Creates a booklet of drawables that are not `Sendable`, such as classes, by drawing them now.
    public init(title: String? = nil, recording pages: [any Drawable]) throws(TachoError) {
        self.title = title
        contents = try pages.map { page throws(TachoError) in
            RecordedPage(
                picture: try Scene(page, format: .pdf, options: RenderOptions()).picture, title: page.title,
                spokenDescription: page.spokenDescription, spokenLanguage: page.spokenLanguage,
                background: page.background, unitLength: page.unitLength)
        }
    }

    private static let emptiness: TachoError = TachoError("a booklet needs at least one page")

    /// A page's size in the units of the first.
    private func size(of page: any Drawable) -> CGSize {
        let scale = page.unitLength.points / unitLength.points
        return CGSize(width: page.size.width * scale, height: page.size.height * scale)
    }
}

extension Booklet: Drawable, Paginated {
    /// The size of the column of pages.
    public var size: CGSize {
        let sizes = contents.map(size(of:))
        return CGSize(width: sizes.map(\.width).max() ?? 1, height: max(sizes.reduce(0) { $0 + $1.height }, 1))
    }

    /// That of the first page.
    public var unitLength: Length { contents.first?.unitLength ?? .pixels(1) }
    /// That of the first page.
    public var spokenLanguage: String? { contents.first?.spokenLanguage }
    /// The pages' descriptions.
    public var spokenDescription: String { contents.map(\.spokenDescription).joined(separator: "\n") }

    /// Draws the column of pages.
    public func draw(in context: DrawingContext) {
        guard !contents.isEmpty else { return context.fail(Self.emptiness) }
        var top: CGFloat = 0
        for page in contents {
            let box = CGRect(origin: CGPoint(x: 0, y: top), size: size(of: page))
            context.draw(page, in: box)
            top = box.maxY
        }
    }

    package func pages() throws(TachoError) -> [Page] {
        guard !contents.isEmpty else { throw Self.emptiness }
        var pages: [Page] = []
        for content in contents {
            let bookmarks = content.title.map { [Page.Bookmark(title: $0, y: 0, level: 0)] } ?? []
            guard let own = try (content as? any Paginated)?.pages() else {
                pages.append(Page(content, bookmarks: bookmarks))
                continue
            }
            for (index, page) in own.enumerated() {
                let nested = page.bookmarks.map {
                    Page.Bookmark(title: $0.title, y: $0.y, level: max($0.level, bookmarks.count))
                }
                pages.append(Page(page.content, bookmarks: (index == 0 ? bookmarks : []) + nested))
            }
        }
        return pages
    }
}
