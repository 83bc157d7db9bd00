import TestSupport

@testable import TachoDocuments
@testable import TachoInstruments
@testable import TachoPages

/// Holds a picture to the rule that every text which was asked for is drawn whole, or gets a note or warning.
struct TextAudit {
    /// The texts of which neither is true.
    private(set) var unsaid: [String] = []
    private let drawn: String
    private let said: [TachoWarning]

    init(of document: Document, width: CGFloat) throws {
        if let dashboard = document.dashboard ?? document.report?.dashboards.first {
            try self.init(recording: Recording(dashboard, width: width))
            expect(dashboard.title?.stating(pageCount: 1), key: "title")
            expect(dashboard.subtitle?.stating(pageCount: 1), key: "subtitle")
            for (index, tile) in try dashboard.resolvingTiles().tiles.enumerated() {
                expect(tile.heading, key: "tiles[\(index)].heading")
                if case .text(let text) = tile.content { expect(text, key: "tiles[\(index)].text") }
                if let gauge = tile.resolved { expectTexts(of: gauge, under: "tiles[\(index)].") }
            }
        } else {
            try self.init(of: document.instrument?.source ?? Gauge(), width: width)
        }
    }

    init(of gauge: Gauge, width: CGFloat) throws {
        try self.init(recording: Recording(gauge, width: width))
        expectTexts(of: try gauge.resolved(), under: "")
    }

    private init(recording: Recording) {
        drawn = Self.folded(recording.strings.joined())
        said = recording.picture.warningsAndNotes
    }

    /// Text may be wrapped, or bent letter by letter.
    private static func folded(_ text: String) -> String {
        text.withoutControls.lowercased().filter { !$0.isWhitespace }
    }

    private mutating func expect(_ text: String?, key: String) {
        guard let text, case let wanted = Self.folded(text), !wanted.isEmpty, !drawn.contains(wanted),
            !said.contains(where: { $0.key?.hasPrefix(key) == true })
        else { return }
        unsaid.append("\(key): \(text)")
    }

    private mutating func expectTexts(of gauge: ResolvedGauge, under owner: String) {
        let data = gauge.configuration
        let parts = gauge.checkedStyle.parts?.parts ?? []
        // The author of a style may give it no label or unit. No built-in style is excused.
        let isOwn = !(StyleCatalog.gauges + StyleCatalog.knobs).contains { $0.name == gauge.checkedStyle.name }
        let excused = isOwn ? gauge.checkedStyle.unwrittenTexts : []
        if !excused.contains(.label) { expect(data.label.text, key: owner + "label") }
        if !excused.contains(.unit), data.showsReadout {
            expect(data.unit.map { String($0.dropFirst(data.reading.quantity.prefix.count)) }, key: owner + "unit")
        }
        expect(data.caption, key: owner + "caption")
        for needle in data.needles { expect(needle.label, key: owner + "needles") }
        let always = parts.filter {
            $0.common.conditions == nil && $0.common.minSize == nil && $0.common.maxSize == nil
        }
        for part in always where part.common.opacity != 0 && part.common.track == nil {
            if let text = part.kind as? TextPart, text.fields.isEmpty, text.size != 0 {
                expect(text.pattern?.filled { _ in nil }, key: owner + "style")
            }
            guard (part.kind as? BandsPart)?.showsNames == true else { continue }
            for band in data.face.bands { expect(band.name, key: owner + "bands") }
        }
    }
}
