/// A style's or a group's `tracks`: a map by name, or a list of maps that each have a `name`.
struct TrackList: WrittenValue {
    private struct Arc {
        var center: CGPoint?
        var radius: CGFloat?
        var start: Angle = .degrees(-135), end: Angle = .degrees(135)
    }

    private struct Line { var start, end: CGPoint? }

    private static let arcKeys: KeyTable<Arc> = KeyTable([
        .place("at", \.center, "Its centre"), .length("radius", \.radius, "Its radius"),
        Key("from", \.start, "Where it starts, in degrees clockwise from twelve o'clock. The default is -135"),
        Key("to", \.end, "Where it ends. The default is 135"),
    ])
    private static let lineKeys: KeyTable<Line> = KeyTable(
        required: ["from", "to"], [.place("from", \.start, "Where it starts"), .place("to", \.end, "Where it ends")])

    private static let keys: KeyTable<NamedTrack> = KeyTable([
        Key("arc", "A stretch of a circle", schema: arcKeys.schema, apply: readArc),
        Key("line", "A straight line", schema: lineKeys.schema, apply: readLine),
        .optional("of", \.source, "The reading that its parts show"),
        .optional("min", \.minimumValue, "The start of its own scale"),
        .optional("max", \.maximumValue, "The end of its own scale"),
        .optional("scale", \.scale, "How its values are spread"),
        .optional("times", \.times, "What readings are multiplied by, which puts the track in another unit"),
        .optional("plus", \.plus, "What is added after `times`"),
        .optional("unit", \.unit, "The unit in which readings on it are written"),
        .optional("decimals", \.decimals, "The decimals with which readings on it are written"),
        .optional("ticks", \.ticks, "Its own ticks"), .optional("bands", \.bands, "Its own bands"),
    ])

    private static func blank(_ name: String) -> NamedTrack { .line(name, from: .zero, to: .zero) }

    let tracks: [NamedTrack]

    init(_ tracks: [NamedTrack]) { self.tracks = tracks }

    /// A track that has the name of one of `known` changes that one.
    static func read(_ node: Node, over known: [NamedTrack], with reader: Reader) -> [NamedTrack] {
        let listed = node.items?.map { Node.Entry($0["name"]?.text ?? "", $0.keeping { $0 != "name" }) }
        guard let entries = node.entries ?? listed, entries.count <= StyleChecker.trackLimit else {
            reader.mismatch(node, "a map of at most \(StyleChecker.trackLimit) named tracks")
            return known
        }
        var tracks = known
        for entry in entries {
            let index = tracks.firstIndex { $0.name == entry.key } ?? tracks.count
            if index == tracks.count { tracks.append(blank(entry.key)) }
            reader.within(.key(entry.key)) { read(entry.value, into: &tracks[index], with: reader) }
        }
        return tracks
    }

    private static func read(_ node: Node, into track: inout NamedTrack, with reader: Reader) {
        guard reader.read(node, into: &track, keys: keys) else { return }
        guard node["line"] != nil || track.course != blank("").course, node["arc"] == nil || node["line"] == nil else {
            return reader.report(at: node.place, "a track needs either an arc or a line")
        }
        // The keys of these faults begin with the track's own.
        for fault in StyleChecker.faults(in: [track]) {
            reader.report(fault, dropping: "tracks.\(track.name).", in: node)
        }
    }

    private static func readArc(of track: inout NamedTrack, from node: Node, with reader: Reader) {
        var arc = Arc()
        if case .arc(let center, let radius, let start, let end) = track.course {
            arc = Arc(center: center, radius: radius, start: start, end: end)
        }
        guard reader.read(node, into: &arc, keys: arcKeys) else { return }
        guard let radius = arc.radius else { return reader.report(at: node.place, "the key \"radius\" is missing") }
        track.course = .arc(center: arc.center ?? .zero, radius: radius, start: arc.start, end: arc.end)
    }

    private static func readLine(of track: inout NamedTrack, from node: Node, with reader: Reader) {
        var line = Line()
        guard reader.read(node, into: &line, keys: lineKeys) else { return }
        track.course = .line(start: line.start ?? .zero, end: line.end ?? .zero)
    }

    static var schema: Schema { .reference("tracks") }
    static var definition: Schema {
        .either([
            Schema.type("object").adding("additionalProperties", keys.schema),
            .list(
                of: .map(
                    [("name", Schema.text.described("Its name, if the tracks are a list"))] + keys.properties,
                    required: ["name"])),
        ])
    }

    /// A list, since the first track is the default and JSON keeps no order of keys.
    func written() throws(TachoError) -> Node {
        DocumentWriter.list(
            try tracks.map { track throws(TachoError) in
                let settings = try DocumentWriter.entries(of: track, unlike: Self.blank(""), keys: Self.keys)
                return DocumentWriter.map([("name", track.name.written()), Self.entry(for: track.course)] + settings)
            })
    }

    private static func entry(for course: NamedTrack.Course) -> (String, Node) {
        switch course {
        case .arc(let center, let radius, let start, let end):
            let place = center == .zero ? [] : [("at", StylePoint(center).written())]
            return (
                "arc",
                DocumentWriter.map(
                    place + [("radius", Measure(radius).written()), ("from", start.written()), ("to", end.written())])
            )
        case .line(let start, let end):
            return (
                "line", DocumentWriter.map([("from", StylePoint(start).written()), ("to", StylePoint(end).written())])
            )
        }
    }
}

extension Reader {
    /// Reports a fault of what was read from `node`, at the key that it names there.
    func report(_ fault: TachoError, dropping prefix: String = "", in node: Node) {
        let steps = PathStep.parse(String((fault.key ?? "").dropFirst(prefix.count))) ?? []
        report(
            Diagnostic(
                at: node.nearest(along: steps)?.place ?? node.place, key: PathStep.write(path + steps), fault.message,
                hint: fault.hint))
    }
}
