/// What stands above and below a dashboard's tiles: logo, title, header and footer.
struct Letterhead: Sendable {
    /// The letterhead of one page.
    struct Bands {
        fileprivate let dashboard: Dashboard
        fileprivate var header, footer: RunningLine?
        fileprivate var title, subtitle: (spoken: String, text: FittedText)?
        fileprivate var logoSize: CGSize = .zero
        /// The lines at the right of the title, or under it where it leaves them no room.
        fileprivate var facts: [TextRow] = []
        fileprivate var hasFactsBeside: Bool = true
        fileprivate var findings: FindingsPanel?
        fileprivate var key: KeyLine?
        /// Whether the logo stands beside the title, and not in the header's line.
        fileprivate var hasLargeLogo: Bool = false
    }

    private static let titleSize: CGFloat = 21
    private static let subtitleSize: CGFloat = 11
    /// Those of the automatic page, which leaves its room to the tiles.
    private static let compactSizes: (title: CGFloat, subtitle: CGFloat, facts: CGFloat) = (18, 9, 7.5)
    /// On a narrower page, the title shrinks.
    private static let fullTitleWidth: CGFloat = 300
    private static let largeLogo: CGSize = CGSize(width: 150, height: 40)
    private static let smallLogo: CGSize = CGSize(width: 90, height: 18)
    private static let widestLogoShare: CGFloat = 0.3
    /// The share of a footer that the title may take, which leaves the rest to the page's number.
    private static let footerTitleShare: CGFloat = 0.7
    /// A title has two lines, or else three smaller ones in about the same height.
    private static let titleSteps: [TextFitter.Step] = [.wrap(lines: 2), .wrap(lines: 3, at: 0.72)]
    fileprivate static let logoGap: CGFloat = 16
    fileprivate static let spaceUnderTitle: CGFloat = 14, spaceUnderCompactTitle: CGFloat = 5.5
    /// From the header's line to its rule, and from there to what follows.
    fileprivate static let headerSpace: (above: CGFloat, below: CGFloat) = (5, 11)
    fileprivate static let spaceOverFooter: CGFloat = 8

    private let dashboard: Dashboard
    private let width: CGFloat
    private let findings: FindingsPanel?
    /// The fields that the header or footer names.
    private let mentioned: Set<String>
    /// Those of them that are the same on every page.
    private var fields: [String: String] = [:]

    init(of dashboard: Dashboard, width: CGFloat) {
        self.dashboard = dashboard
        self.width = width
        findings = FindingsPanel(of: dashboard, width: width)
        mentioned = Set([dashboard.header, dashboard.footer].flatMap { $0?.namesInBraces ?? [] })
        for name in PageFields.names where mentioned.contains(name) {
            var known = dashboard.fields
            if name == "period", known.period == nil { known.takePeriod(from: dashboard.tiles) }
            fields[name] = known.text(of: name, in: dashboard.vocabulary.language)
        }
    }

    /// `page` counts from 1. Without its title, a first page has the small logo of the others. A key explains the
    /// strips of a `tile` of that size.
    func bands(page: Int, of count: Int, withTitle: Bool = true, tile: CGSize = AutoStyle.tile) -> Bands {
        var fields = fields
        fields["page"] = String(page)
        fields["pages"] = String(count)
        fields["title"] = dashboard.title?.stating(pageCount: count) ?? ""

        var bands = Bands(dashboard: dashboard)
        bands.hasLargeLogo = page == 1 && withTitle
        bands.logoSize = logoSize(within: bands.hasLargeLogo ? Self.largeLogo : Self.smallLogo)
        let besideLogo = dashboard.logo == nil ? width : width - bands.logoSize.width - min(Self.logoGap, width / 10)
        if bands.hasLargeLogo {
            var sizes = (title: Self.titleSize, subtitle: Self.subtitleSize)
            var room = besideLogo
            if let masthead = dashboard.masthead {
                sizes = (Self.compactSizes.title, Self.compactSizes.subtitle)
                bands.facts = masthead.facts.enumerated().map { index, text in
                    let row = dashboard.row(text, size: Self.compactSizes.facts, color: index == 0 ? .muted : .ink)
                    return TextFitter(width: besideLogo).fit(row, by: [.shrink(to: 0.5)]).rows[0]
                }
                let taken = (bands.facts.map(\.width).max() ?? 0) + Self.logoGap
                bands.hasFactsBeside = taken < besideLogo / 2
                if bands.hasFactsBeside { room -= taken }
            }
            bands.title = fit(dashboard.title, size: sizes.title, weight: .semibold, width: room, count: count)
            bands.subtitle = fit(dashboard.subtitle, size: sizes.subtitle, color: .muted, width: room, count: count)
            bands.findings = findings
        }
        bands.header = dashboard.header.flatMap {
            RunningLine($0.filled(with: fields), of: dashboard, width: bands.hasLargeLogo ? width : besideLogo)
        }
        let isNumbered = dashboard.footer != nil || mentioned.contains("page")
        if dashboard.footer != .blank {
            bands.key = KeyLine(of: dashboard, page: isNumbered ? nil : "\(page)/\(count)", width: width, tile: tile)
        }
        guard bands.key == nil || dashboard.footer != nil else { return bands }
        var footer = footer(page: page, of: count, fields: fields)
        // A key that only names the source needs no line of its own, if the footer has a place free.
        if let source = bands.key?.onlyText,
            let free = [\RunningText.right, \.left].first(where: { footer[keyPath: $0] == nil })
        {
            (footer[keyPath: free], bands.key) = (source, nil)
        }
        bands.footer = RunningLine(footer, of: dashboard, width: width)
        return bands
    }

    /// Several pages are numbered, unless the caller took the place or numbers them elsewhere.
    private func footer(page: Int, of count: Int, fields: [String: String]) -> RunningText {
        guard dashboard.footer != .blank else { return .blank }
        var footer = dashboard.footer?.filled(with: fields) ?? .blank
        if dashboard.footer == nil, page > 1, !mentioned.contains("title"), let title = fields["title"] {
            let fitter = TextFitter(width: width * Self.footerTitleShare)
            footer.left = fitter.fit(RunningLine.row(title, of: dashboard), by: [.wrap(lines: 1)]).rows[0].text
        }
        guard count > 1, footer.right == nil, !mentioned.contains("page") else { return footer }
        let numbers: KeyValuePairs = ["page": String(page), "pages": String(count)]
        footer.right = dashboard.says(.pageNumber) ? dashboard.vocabulary[.pageNumber, numbers] : "\(page) / \(count)"
        return footer
    }

    private func logoSize(within room: CGSize) -> CGSize {
        guard let size = dashboard.logo?.size else { return .zero }
        let scale = min(min(room.width, width * Self.widestLogoShare) / size.width, room.height / size.height)
        return CGSize(width: size.width * scale, height: size.height * scale)
    }

    private func fit(
        _ title: String?, size: CGFloat, weight: Font.Weight = .regular, color: Color = .ink, width: CGFloat, count: Int
    ) -> (spoken: String, text: FittedText)? {
        guard let words = title?.stating(pageCount: count), !words.isEmpty else { return nil }
        let row = dashboard.row(
            words, size: size * min(self.width / Self.fullTitleWidth, 1), weight: weight, color: color)
        return (words, TextFitter(width: width).fit(row, by: Self.titleSteps))
    }
}

extension Letterhead.Bands {
    var topHeight: CGFloat { headerHeight + titleHeight + (findings.map { $0.height + spaceUnderTitle } ?? 0) }
    var bottomHeight: CGFloat { footerHeight + (key?.height ?? 0) }
    private var footerHeight: CGFloat { footer.map { $0.height + Letterhead.spaceOverFooter } ?? 0 }
    private var spaceUnderTitle: CGFloat {
        dashboard.masthead == nil ? Letterhead.spaceUnderTitle : Letterhead.spaceUnderCompactTitle
    }
    private var factsHeight: CGFloat { facts.reduce(0) { $0 + $1.words.size.height + 1 } }

    private var theme: Theme { dashboard.theme }
    private var headerLineHeight: CGFloat { max(header?.height ?? 0, hasLargeLogo ? 0 : logoSize.height) }
    private var headerHeight: CGFloat {
        headerLineHeight == 0 ? 0 : headerLineHeight + Letterhead.headerSpace.above + Letterhead.headerSpace.below
    }
    private var titleHeight: CGFloat {
        let texts = (title?.text.height ?? 0) + (subtitle?.text.height ?? 0)
        let height = max(
            hasFactsBeside ? max(texts, factsHeight) : texts + factsHeight + 2, hasLargeLogo ? logoSize.height : 0)
        return height == 0 ? 0 : height + spaceUnderTitle
    }

    /// `box` is the page inside its margins.
    func drawTop(in box: CGRect, context: DrawingContext) {
        if let header {
            let rule = box.minY + headerLineHeight + Letterhead.headerSpace.above
            context.group(.decoration) {
                let top = box.minY + (headerLineHeight - header.height) / 2
                header.draw(at: CGPoint(x: box.minX, y: top), key: "header", theme: theme, in: context)
                context.fill(
                    Path(rect: CGRect(x: box.minX, y: rule, width: box.width, height: 0.5)), with: theme.outline)
            }
        }
        drawTitles(at: CGPoint(x: box.minX, y: box.minY + headerHeight), box: box, context: context)
        findings?.draw(at: CGPoint(x: box.minX, y: box.minY + headerHeight + titleHeight), context: context)
        guard let logo = dashboard.logo else { return }
        let corner = CGPoint(x: box.maxX - logoSize.width, y: box.minY + (hasLargeLogo ? headerHeight : 0))
        let alt = hasLargeLogo ? dashboard.logoAlt : nil
        context.group(alt == nil ? .decoration : .figure, spoken: alt) {
            context.draw(logo, in: CGRect(origin: corner, size: logoSize))
        }
    }

    func drawBottom(in box: CGRect, context: DrawingContext) {
        key?.draw(over: CGPoint(x: box.minX, y: box.maxY - footerHeight), context: context)
        guard let footer else { return }
        context.group(.decoration) {
            footer.draw(at: CGPoint(x: box.minX, y: box.maxY - footer.height), key: "footer", theme: theme, in: context)
        }
    }

    private func drawTitles(at corner: CGPoint, box: CGRect, context: DrawingContext) {
        let width = box.width - (dashboard.logo == nil ? 0 : logoSize.width + min(Letterhead.logoGap, box.width / 10))
        let top = corner.y
        var corner = corner
        let parts: [(key: String, role: MarkGroup.Role)] = [("title", .heading(1)), ("subtitle", .paragraph)]
        for (part, line) in zip(parts, [title, subtitle]) {
            guard let (spoken, text) = line else { continue }
            context.group(part.role, spoken: spoken) { text.draw(at: corner, width: width, theme: theme, in: context) }
            if text.isCut { context.warn(.note(key: part.key, "the \(part.key) is too long, and is cut")) }
            corner.y += text.height + 1
        }
        // Beside the title, the last line shares the baseline of its first.
        var baseline =
            hasFactsBeside
            ? top + max(title?.text.rows[0].words.ascent ?? 0, factsHeight - 3) - factsHeight : corner.y - 1
        for row in facts {
            baseline += row.words.size.height + 1
            let start = CGPoint(x: corner.x + (hasFactsBeside ? width - row.width : 0), y: baseline)
            context.group(.paragraph, spoken: row.text) { row.draw(at: start, theme: theme, in: context) }
        }
    }
}

extension Dashboard {
    /// Whether a page may use a phrase that it can do without: not in English beside another language's numbers.
    func says(_ phrase: Phrase) -> Bool {
        language != nil || words[phrase.rawValue] != nil || locale?.identifier.hasPrefix("en") != false
    }
}
