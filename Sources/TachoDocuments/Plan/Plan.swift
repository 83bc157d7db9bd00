/// A template, compiled for its data: every constant is read, and what is left are the slots that a row fills.
///
/// A plan is made once for a job. Each row or series is then a ``SlotSource``, of which the plan makes a document.
final class Plan: Sendable {
    /// What a plan must know of the data before any of it is read.
    struct DataShape: Sendable {
        /// The keys of an instrument that the data may set, in lower case.
        var keys: Set<String> = []
        /// Whether any of them may name a file.
        var namesFiles: Bool = false
        /// Whether it is a log, whose series get a tile each unless tiles name them.
        var isLog: Bool = false
        /// Whether those came from queries, and so have their tiles already.
        var isQueried: Bool = false
    }

    /// What an instrument's document may hold besides the instrument.
    private static let keysBesideInstrument: [String] = Template.preamble + DashboardKeys.layout.indices.keys.sorted()

    let template: Template
    let data: DataShape?
    /// The page and its titles, which an instrument's document may have too.
    let page: KeyPlan<Dashboard>
    /// Nil for a dashboard.
    let instrument: InstrumentPlan?
    let tiles: [TilePlan]
    /// How titles and paragraphs write numbers and dates.
    let formats: KeyPlan<InstrumentDraft>
    /// How an output's name writes them, which `defaults` has no say in.
    let nameFormats: KeyPlan<InstrumentDraft>
    /// What is wrong with `defaults` or `tiles` as a whole.
    let faults: [Diagnostic]
    /// The document's own file, and the images, fonts and styles that its constants name.
    let files: Set<FileIdentity>

    /// The texts whose placeholders may make the name of a file.
    let fileTexts: [TemplateText]
    /// Whether cells decide which tiles there are, so that each row needs a plan of its own.
    let dataDecidesTiles: Bool

    /// With no `data`, braces in the template's text stay as they are.
    init(_ template: Template, data: DataShape?) {
        let root = template.root
        let flags = template.overrides
        let dataKeys = data?.keys ?? []
        var compiler = KeyCompiler(folder: template.folder, hasData: data != nil)
        self.template = template
        self.data = data
        let decidesTiles = template.kind == .dashboard && data.map(template.hasPlaceholderInStructure) == true
        let texts = data == nil ? [] : [root, flags].flatMap { TemplateValue($0, hasData: true).texts }
        dataDecidesTiles = decidesTiles
        // A cell that is a whole tile may hold an image.
        fileTexts = texts.filter { decidesTiles || $0.traits.contains(.file) }

        func compileFormats(_ maps: [Node?]) -> KeyPlan<InstrumentDraft> {
            compiler.compile(
                InstrumentKeys.all, document: maps.compactMap { $0?.keeping(PlaceholderFormat.keys.contains) })
        }
        formats = compileFormats([root["defaults"], flags["defaults"], root, flags])
        nameFormats = compileFormats([root, flags])

        guard template.kind == .dashboard else {
            let isKnob = template.kind == .knob
            let keys = compiler.compile(
                InstrumentKeys.all, document: [root], flags: [flags], dataKeys: dataKeys,
                otherKeys: Plan.keysBesideInstrument, isKnob: isKnob)
            instrument = InstrumentPlan(keys: keys, isKnob: isKnob, at: root.place)
            page = compiler.compile(DashboardKeys.layout, document: [root], flags: [flags])
            tiles = []
            faults = []
            files = template.inputs.union(compiler.files)
            return
        }
        instrument = nil
        page = compiler.compile(
            DashboardKeys.all, document: [root], flags: [flags.keeping(DashboardKeys.all.has)],
            otherKeys: Template.preamble + ["defaults", "tiles"])
        let faulty = Set(page.steps.filter { $0.constant != nil && $0.setConstant == nil }.map(\.name))
        var tileCompiler = TileCompiler(
            root: root, flags: flags, faulty: faulty, data: data, compiler: compiler)
        var tiles = tileCompiler.compile(tiles: root["tiles"], writtenAt: template.tileIndices)
        if data?.isLog == true, data?.isQueried == false, tiles.allSatisfy({ $0.seriesPatterns == nil }) {
            tiles.append(tileCompiler.compileTileOfAllSeries(at: root.place))
        }
        self.tiles = tiles
        faults = tileCompiler.faults
        files = template.inputs.union(tileCompiler.compiler.files)
    }

    /// The context in which the page's own keys are filled.
    func context(_ source: any SlotSource, reader: Reader) -> FillContext {
        let title = page["title"].flatMap { ($0.document + $0.flags).last?.value }
        return FillContext(source: source, reader: reader, formats: formats, title: title)
    }

    /// What `placeholder` stands for in an output's name.
    func namePart(_ placeholder: Placeholder, from source: any SlotSource, reader: Reader)
        -> Result<String, DocumentError>
    {
        let text = FillContext(source: source, reader: reader, formats: nameFormats).text(of: placeholder)
        return reader.errorCount == 0 ? .success(text) : .failure(DocumentError(reader.diagnostics))
    }
}
