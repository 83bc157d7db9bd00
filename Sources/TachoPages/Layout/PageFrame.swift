/// A dashboard's paper and letterhead, which every page of it shares.
struct PageFrame: Sendable {
    /// A letterhead shrinks sooner than take more than this share of a page.
    private static let largestLetterhead: CGFloat = 0.5
    /// Stands for any number of pages while they are not yet counted.
    private static let widestNumber: Int = 8888

    let contents: Contents
    /// In points.
    let size: CGSize
    let isOnPaper: Bool
    /// Points in a unit of the layout.
    let zoom: CGFloat
    /// The part inside the margins, in units of the layout.
    let box: CGRect
    let letterhead: Letterhead
    /// The room for tiles on the first of several pages, on the others, and on a page that is the only one.
    let firstBody, laterBody, onlyBody: CGRect

    /// A large page that is to be filled is a poster, whose text grows with it.
    init(_ contents: Contents, on paper: Paper) {
        let usual = Paper.a4.size
        let enlargement = (paper.size.width * paper.size.height / (usual.width * usual.height)).squareRoot()
        let isPoster = contents.dashboard.fitsPage && enlargement > 1.1
        self.init(
            contents, size: paper.size, margin: paper.margin.points, isOnPaper: true,
            zoom: contents.dashboard.textScale * (isPoster ? enlargement : 1))
    }

    init(_ contents: Contents, size: CGSize, margin: CGFloat, isOnPaper: Bool, zoom: CGFloat) {
        let box = CGRect(
            x: margin / zoom, y: margin / zoom, width: (size.width - 2 * margin) / zoom,
            height: (size.height - 2 * margin) / zoom)
        let letterhead = Letterhead(of: contents.dashboard, width: box.width)
        func body(page: Int, of count: Int) -> CGRect {
            let bands = letterhead.bands(page: page, of: count)
            let height = box.height - bands.topHeight - bands.bottomHeight
            return CGRect(x: box.minX, y: box.minY + bands.topHeight, width: box.width, height: max(height, 0))
        }
        let first = body(page: 1, of: Self.widestNumber)
        let later = body(page: Self.widestNumber, of: Self.widestNumber)
        // The letterhead shrinks in steps of 15% until it leaves room, or is too small to matter.
        guard min(first.height, later.height) >= box.height * (1 - Self.largestLetterhead) || zoom < 0.02 else {
            self.init(contents, size: size, margin: margin, isOnPaper: isOnPaper, zoom: zoom * 0.85)
            return
        }
        self.init(
            contents: contents, size: size, isOnPaper: isOnPaper, zoom: zoom, box: box, letterhead: letterhead,
            firstBody: first, laterBody: later, onlyBody: body(page: 1, of: 1))
    }

    /// A sheet that is as high as its letterhead and a body of `bodySize`, in units of the layout.
    init(_ contents: Contents, around bodySize: CGSize, margin: CGFloat, isOnPaper: Bool, zoom: CGFloat) {
        let letterhead = Letterhead(of: contents.dashboard, width: bodySize.width)
        let bands = letterhead.bands(page: 1, of: 1)
        let box = CGRect(
            x: margin / zoom, y: margin / zoom, width: bodySize.width,
            height: bands.topHeight + bodySize.height + bands.bottomHeight)
        let body = CGRect(origin: CGPoint(x: box.minX, y: box.minY + bands.topHeight), size: bodySize)
        self.init(
            contents: contents, size: CGSize(width: box.maxX * zoom + margin, height: box.maxY * zoom + margin),
            isOnPaper: isOnPaper, zoom: zoom, box: box, letterhead: letterhead, firstBody: body, laterBody: body,
            onlyBody: body)
    }

    private init(
        contents: Contents, size: CGSize, isOnPaper: Bool, zoom: CGFloat, box: CGRect, letterhead: Letterhead,
        firstBody: CGRect, laterBody: CGRect, onlyBody: CGRect
    ) {
        self.contents = contents
        self.size = size
        self.isOnPaper = isOnPaper
        self.zoom = zoom
        self.box = box
        self.letterhead = letterhead
        self.firstBody = firstBody
        self.laterBody = laterBody
        self.onlyBody = onlyBody
    }

    /// The same paper and margins, with all text larger by `factor`.
    func zoomed(by factor: CGFloat) -> PageFrame {
        PageFrame(contents, size: size, margin: box.minX * zoom, isOnPaper: isOnPaper, zoom: zoom * factor)
    }

    /// The room for tiles on a page, counted from 1.
    func body(page: Int, of count: Int) -> CGRect {
        if count == 1 { return onlyBody }
        return page == 1 ? firstBody : laterBody
    }
}
