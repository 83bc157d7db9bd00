/// Draws a lane for each series of a chart, in the colours of its states, or of the bands that it is in.
struct StateLanes {
    /// A word, a mapping or a band. What is none of these has no name.
    struct State {
        let name: String
        /// Nil is the next of the theme's.
        var color: Color?
    }

    /// The height that a lane would like, and the most that it takes.
    static let pitch: (usual: CGFloat, most: CGFloat) = (17, 26)

    let painter: ChartPainter

    private var chart: ReportChart { painter.chart }
    private var theme: Theme { painter.theme }
    private var context: DrawingContext { painter.context }

    /// Those of all lanes, each name once.
    static func states(of chart: ReportChart) -> [State] {
        var known: Set<String> = []
        return chart.gauges.flatMap { states(of: $0).all }.filter { known.insert($0.name).inserted }
    }

    /// With the place among them of a reading, if its bands decide that.
    private static func states(of gauge: ResolvedGauge) -> (all: [State], place: ((Double) -> Int?)?) {
        guard let trend = gauge.readings else { return ([], nil) }
        let configuration = gauge.configuration
        let (bands, mappings) = (gauge.source.bands, gauge.source.mappings)
        guard gauge.source.history?.words.isEmpty != false, !bands.isEmpty || !mappings.isEmpty else {
            let names = gauge.stateNames
            // What is off recedes.
            return (names.map { State(name: $0, color: StateCode.code(of: $0) == StateCode.off ? .track : nil) }, nil)
        }
        let (face, words) = (configuration.face, gauge.source.vocabulary)
        func name(from: Double?, to: Double?) -> String {
            let ends = [from, to].map { $0.map { gauge.source.plainly($0, unit: gauge.source.unit) } }
            return ends[0].flatMap { from in
                ends[1].map { $0 == from ? from : words[.between, ["from": from, "to": $0]] }
            }
                ?? words[ends[0] == nil ? .whileBelow : .whileAbove, ["value": ends[0] ?? ends[1] ?? ""]]
        }
        func band(holding value: Double) -> Band? {
            configuration.allBands.band(holding: face.scale.wrapped(value))?.band
        }
        let mapped = mappings.map { mapping in
            State(
                name: mapping.text ?? name(from: mapping.from, to: mapping.to),
                color: mapping.color ?? mapping.from.flatMap(band)?.color)
        }
        let named = bands.map { State(name: $0.name ?? name(from: $0.from, to: $0.to), color: $0.color) }
        let places = Dictionary(zip(bands, mapped.count...)) { first, _ in first }
        return (
            mapped + named + [State(name: "", color: .track)],
            { reading in
                let value = trend.convert(reading)
                return mappings.firstIndex { $0.holds(value) } ?? band(holding: value).flatMap { places[$0] } ?? mapped
                    .count + named.count
            }
        )
    }

    /// In the order of ``states(of:)``.
    var looks: [SeriesLook] {

        var index = -1
        return Self.states(of: chart).map { state in
            if let color = state.color, !theme.hatching || color == .track {
                return SeriesLook(color: theme.resolve(color))
            }
            index += 1
            return SeriesLook(index, theme: theme, hasFewInks: painter.hasFewInks)
        }
    }

    func draw(in room: CGRect) {
        let size = ChartPainter.textSize
        let gauges = chart.gauges
        let height = min(max(room.height - size * Plot.footHeight, 0), Self.pitch.most * CGFloat(gauges.count))
        let pitch = height / CGFloat(gauges.count)
        let names = gauges.map { gauge in
            let row = TextRow(gauges.count > 1 ? gauge.title ?? "" : "", size: min(size, pitch * 0.9), theme: theme)
            return TextFitter(width: room.width * 0.35).fit(row, by: [.shrink(to: 0.87)])
        }
        if names.contains(where: \.isCut) {
            context.warn(.note(key: "series", "a name is too long for its lane, and is cut"))
        }
        let indent = names.map { $0.width > 0 ? $0.width + size * 0.7 : 0 }.max() ?? 0
        let box = Bounds(minX: room.minX + indent, minY: room.minY, maxX: room.maxX, maxY: room.minY + height)
        let axis = TimeAxis(sharedBy: gauges.compactMap(\.readings), closesPauses: true)
        var plot = Plot(axis: axis, box: box, theme: theme, textSize: size) { _ in 0 }
        plot.addTimeMarks(numbers: gauges[0].configuration.face.numbers)
        plot.draw(in: context)
        let looks = Dictionary(zip(Self.states(of: chart).map(\.name), looks)) { first, _ in first }
        for (index, gauge) in gauges.enumerated() {
            let middle = box.minY + pitch * (CGFloat(index) + 0.5)
            let name = names[index].rows[0]
            name.draw(at: CGPoint(x: room.minX, y: middle + name.size * TextRow.middle), theme: theme, in: context)
            let lane = Bounds(minX: box.minX, minY: middle - pitch * 0.38, maxX: box.maxX, maxY: middle + pitch * 0.38)
            draw(gauge, on: Plot(axis: axis, box: lane, theme: theme, textSize: size) { _ in 0 }, looks: looks)
        }
    }

    /// States that share a bucket of time lie on one another, each as high as its share.
    private func draw(_ gauge: ResolvedGauge, on empty: Plot, looks: [String: SeriesLook]) {
        guard let trend = gauge.readings else { return }
        var lane = empty
        lane.addGaps(lane.axis.visible(trend.gaps, width: lane.box.width))
        lane.draw(in: context)
        let (states, place) = Self.states(of: gauge)
        let blocks = StateBlock.blocks(
            of: trend, on: lane.axis, width: lane.box.width, states: place.map { (states.count, $0) })
        var paths = states.map { _ in Path() }
        var below: (start: Double, share: Double) = (.nan, 0)
        for block in blocks.reversed() where block.state < states.count {
            if below.start != block.span.lowerBound { below = (block.span.lowerBound, 0) }
            var box = lane.column(block.span)
            box.maxX = max(box.maxX, box.minX + lane.hairline)
            box.maxY -= lane.box.height * below.share
            box.minY = box.maxY - lane.box.height * block.share
            below.share += block.share
            paths[block.state].addRect(box.rect)
        }
        // What recedes is painted first, so that it covers no short block of another state.
        for (state, path) in zip(states, paths).sorted(by: { $0.0.color == .track && $1.0.color != .track }) {
            looks[state.name]?.fill(path, theme: theme, in: context)
        }
    }
}
