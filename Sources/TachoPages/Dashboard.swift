/// Tiles in a grid under a title: numbered pages in a PDF, and one sheet in a PNG or SVG.
///
/// ```swift
/// let dashboard = Dashboard(title: "Plant 2", page: .a4.landscape) {
///     Tile.alarms()
///     Tile.heading("Pumps")
///     for load in [42.0, 67, 88] { Gauge(value: load, label: "Pump", unit: "%") }
///     Tile.text("Checked at 06:00.")
/// }
/// try dashboard.write(to: URL(fileURLWithPath: "plant.pdf"))
/// ```
///
/// The builder also takes arrays of gauges, knobs, tiles or other drawables, and `try`.
public struct Dashboard: Sendable {
    /// The title, on the first page and in the PDF's properties.
    public var title: String? {
        get { settings.title }
        set { settings.title = newValue }
    }
    /// A line under the title.
    public var subtitle: String? {
        get { settings.subtitle }
        set { settings.subtitle = newValue }
    }
    /// The paper. Nil is A4 for a PDF, and for a sheet whatever suits the tiles, in pixels.
    public var page: Paper?
    /// The number of columns; nil chooses the number that fills the pages best.
    public var columns: Int?
    /// The theme of the page, and of instruments that have none of their own.
    public var theme: Theme
    /// The locale of instruments that have none of their own.
    public var locale: Locale? {
        get { settings.locale }
        set { settings.locale = newValue }
    }
    /// The language of the page, and of instruments that have none of their own. Nil is English.
    public var language: Language? {
        get { settings.language }
        set { settings.language = newValue }
    }
    /// Replacements for the words that Tacho adds, by the names of their phrases.
    public var words: [String: String] {
        get { settings.words }
        _modify { yield &settings.words }
    }
    /// The tiles, in reading order.
    public var tiles: [Tile]
    /// The order of the instruments within each section. Nil is the order of ``tiles``.
    public var sort: TileOrder? {
        get { settings.sort }
        set { settings.sort = newValue }
    }

    /// A picture beside the title, and in the corner of later pages.
    public var logo: Image? {
        get { settings.logo }
        set { settings.logo = newValue }
    }
    /// What a screen reader says for the logo. Nil makes it decoration.
    public var logoAlt: String? {
        get { settings.logoAlt }
        set { settings.logoAlt = newValue }
    }
    /// Text at the top of every page.
    public var header: RunningText? {
        get { settings.header }
        set { settings.header = newValue }
    }
    /// Text at the foot of every page. Nil is the title and the page's number, where there are several pages.
    public var footer: RunningText? {
        get { settings.footer }
        set { settings.footer = newValue }
    }
    /// The day that `{date}` stands for, in UTC. Nil is today.
    public var date: Date? {
        get { fields.date }
        set { fields.date = newValue }
    }

    /// Whether the tiles fill exactly one page, or a picture of any size from edge to edge.
    public var fitsPage: Bool = false
    /// Whether each tile lies on a card.
    public var hasCards: Bool = true
    /// The space between tiles. Pixels count as points. Nil is 9 points, or twice that without cards.
    public var gap: Length?
    /// Multiplies the size of text, from 0.5 to 4.
    public var textScale: Double = 1

    package var fields: PageFields {
        get { settings.fields }
        set { settings.fields = newValue }
    }

    /// Nil unless it is the automatic page of a log.
    package var masthead: Masthead? {
        get { settings.masthead }
        set { settings.masthead = newValue }
    }

    /// The list that a tile of alarms is laid out for, in place of its own, so that a replay's frames have one layout.
    var reservedAlarms: AlarmList? {
        get { settings.reservedAlarms }
        set { settings.reservedAlarms = newValue }
    }

    /// The texts and other settings that hold references, kept together so that a copy counts one and not thirty.
    private struct Settings {
        var title: String?
        var subtitle: String?
        var locale: Locale?
        var language: Language?
        var words: [String: String] = [:]
        var sort: TileOrder?
        var logo: Image?
        var logoAlt: String?
        var header: RunningText?
        var footer: RunningText?
        var fields: PageFields = PageFields()
        var reservedAlarms: AlarmList?
        var masthead: Masthead?
    }

    @Boxed private var settings: Settings = Settings()

    /// Creates a dashboard from gauges, knobs and other tiles.
    public init(
        title: String? = nil, subtitle: String? = nil, page: Paper? = nil, columns: Int? = nil, theme: Theme = .light,
        @TileBuilder tiles: () -> [Tile] = { [] }
    ) {
        self.theme = theme
        self.tiles = tiles()
        self.title = title
        self.subtitle = subtitle
        self.page = page
        self.columns = columns
    }

    package static let tileLimit: Int = 100_000
    private static let textScales: ClosedRange<Double> = 0.5...4
    private static let widestGap: Length = .inches(2)

    /// The phrases of the page itself.
    package var vocabulary: Words { Words(language, replacing: words) }

    /// The percentage of a period that has data, like "99.9%".
    package func written(coverage: Double) -> String {
        var blank = Gauge()
        (blank.locale, blank.language) = (locale, language)
        return blank.plainly(coverage.asCoverage, unit: "%")
    }

    /// The same dashboard, checked, and with every instrument resolved and every table written.
    func resolvingTiles() throws(TachoError) -> Dashboard {
        try validate()
        // A document's tiles are resolved already, and then share their array with this dashboard.
        var changed: [(index: Int, content: Tile.Content)] = []
        for (index, tile) in tiles.enumerated() {
            do {
                if let gauge = try instrument(in: tile), gauge !== tile.resolved {
                    changed.append((index, .resolved(gauge)))
                }
                if let chart = try tile.chart?.resolved(in: self) { changed.append((index, .chart(chart))) }
                if let table = try tile.table?.written(in: self) { changed.append((index, .table(table))) }
            } catch {
                throw error.under("tiles[\(index)]")
            }
        }
        guard !changed.isEmpty else { return self }
        var dashboard = self
        for (index, content) in changed { dashboard.tiles[index].content = content }
        return dashboard
    }

    /// The gauge of `tile`, resolved.
    func instrument(in tile: Tile) throws(TachoError) -> ResolvedGauge? {
        if let resolved = tile.resolved, !hasAnything(toHandTo: resolved.source) { return resolved }
        return try tile.gauge.map(resolve)
    }

    /// `given`, with the dashboard's theme, locale and words where it has none.
    func resolve(_ given: Gauge) throws(TachoError) -> ResolvedGauge {
        var gauge = given
        gauge.ownTheme = gauge.ownTheme ?? theme
        gauge.locale = gauge.locale ?? locale
        gauge.language = gauge.language ?? language
        gauge.words.merge(words) { own, _ in own }
        return try gauge.resolved()
    }

    private func hasAnything(toHandTo gauge: Gauge) -> Bool {
        (gauge.ownTheme == nil && theme != .light) || (gauge.locale == nil && locale != nil)
            || (gauge.language == nil && language != nil) || words.keys.contains { gauge.words[$0] == nil }
    }

    /// Checks all but the instruments, which are checked as they are drawn.
    package func validate() throws(TachoError) {
        guard !tiles.allSatisfy(\.isPageBreak) else {
            throw TachoError(key: "tiles", "a dashboard needs at least one tile")
        }
        guard tiles.count <= Self.tileLimit else {
            throw .tooMany(tiles.count, "tiles", key: "tiles", limit: Self.tileLimit)
        }
        if let columns, !(1...64).contains(columns) {
            throw TachoError(key: "columns", "columns must be from 1 to 64, not \(columns)")
        }
        guard Self.textScales.contains(textScale) else {
            throw TachoError(key: "textScale", "textScale must be from 0.5 to 4, not \(textScale.typed)")
        }
        if let gap, !(0...Self.widestGap.points).contains(gap.points) {
            throw TachoError(key: "gap", "the gap must be from 0 to 2 inches (50.8 mm)")
        }
        try TextLine.checkLength(of: [title], key: "title")
        try TextLine.checkLength(of: [subtitle], key: "subtitle")
        try TextLine.checkLength(of: [logoAlt], key: "logo.alt")
        try TextLine.checkLength(of: header?.slots ?? [], key: "header")
        try TextLine.checkLength(of: footer?.slots ?? [], key: "footer")
        try page?.validate()
        for index in tiles.indices {
            do { try tiles[index].validate() } catch { throw error.under("tiles[\(index)]") }
        }
    }
}

extension TextLine {
    static func checkLength(of texts: [String?], key: String) throws(TachoError) {
        for case let text? in texts { if let error = lengthError(for: text, key: key) { throw error } }
    }
}
