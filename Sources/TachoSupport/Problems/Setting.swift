/// Something that a caller can set and that a message may name. The raw value is its key in a document, or else its
/// property in Swift. The command has a flag for each.
package enum Setting: String, CaseIterable, Sendable {
    case theme
    case page = "page.size"

    case data
    case readAs = "data.as"
    case encoding = "data.encoding"
    case delimiter = "data.delimiter"
    case decimal = "data.decimal"
    case skipRows = "data.skipRows"
    case sheet = "data.sheet"
    case records = "data.records"
    case `where` = "data.where"
    case durationFormat = "data.durationFormat"
    case map = "data.map"
    case onError = "data.onError"
    case pick = "data.pick"
    case split = "data.split"

    case time = "data.time"
    case by = "data.by"
    case dateOrder = "data.dateOrder"
    case zone = "data.zone"
    case series = "data.series"
    case from = "data.from"
    case to = "data.to"
    case last = "data.last"
    case period = "data.period"
    case per = "data.per"
    case during = "data.during"
    case condition = "data.while"
    case reduce = "data.reduce"
    case kinds = "data.kinds"
    case noData = "data.noData"
    case held = "data.held"
    case groups = "data.groups"
    case sections = "data.sections"

    case prometheus = "Job.prometheus"
    case variables = "Job.variables"
    case headers = "PrometheusServer(headers:)"
    case timeout = "PrometheusServer.timeout"

    case output = "Job.output"
    case format = "Job.format"
    case pixelRatio = "RenderOptions.pixelRatio"
    case animate = "Presentation.animation"
    case replay = "Presentation.replay"
    case filmstrip = "Presentation.filmstrip"

    /// A built-in style written out as a style file, which only the command can do.
    case styleSource = "the source of the style"

    /// A setting as a message names it: alone, with a value, or with the value of one entry of its map.
    package struct Use: Hashable, Sendable, CustomStringConvertible {
        package let setting: Setting
        package let entry: String?
        package let value: String?

        package init(_ setting: Setting, entry: String? = nil, _ value: String? = nil) {
            self.setting = setting
            self.entry = entry
            self.value = value
        }

        /// Like `data.sheet`, `data.decimal: point` or `data.map.value: COLUMN`.
        package var description: String {
            setting.rawValue + (entry.map { "." + $0 } ?? "") + (value.map { ": " + $0 } ?? "")
        }
    }
}
