import TestSupport
import Testing

@testable import TachoDocuments

/// Every column of a file is drawn, or else `check` names it as ignored, with a note if it held readings.
@Suite struct ColumnAccountTests {
    private struct Run {
        let used: [String]
        let ignored: [String]
        let spoken: String
        let notes: String
    }

    private func run(_ table: Table) throws -> Run {
        let binding = try Template().bind([table], outputName: nil)
        let document = try binding.document()
        return Run(
            used: binding.columns.used, ignored: binding.columns.ignored,
            spoken: document.descriptions.joined(separator: "\n"),
            notes: document.diagnostics.map(\.description).joined(separator: "\n"))
    }

    /// A plain header is read here by splitting the first line. Any other is the one that the reader finds.
    @Test func everySamplesColumnsAreAccountedFor() throws {
        var checked = 0
        for folder in ["Samples", "Tests/Fixtures/Files", "Tests/Fixtures/Logs"].map(
            Workspace.project.appendingPathComponent)
        {
            for url in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
            where ["csv", "txt", "dat", "json", "jsonl", "xlsx"].contains(url.pathExtension) {
                let input = try Input(contentsOf: url)
                // As rows, the word "unavailable" is an error, and the licence is no table.
                guard !input.isLog, !["unavailable.csv", "karla-license.txt"].contains(url.lastPathComponent) else {
                    continue
                }
                var table = input.table
                var titles = table.shape().columns.filter { !$0.isEmpty }
                if url.pathExtension == "csv" {
                    let lines = try String(decoding: Data(contentsOf: url), as: UTF8.self).split(
                        whereSeparator: \.isNewline)
                    let header = lines[0].replacingOccurrences(of: "\u{FEFF}", with: "")
                    if !header.contains(where: "\"#\u{FFFD}".contains), !header.hasPrefix("sep=") {
                        titles = header.split(separator: header.contains(";") ? ";" : ",").map(\.trimmed)
                        table = Table(try Input(data: Data((lines.prefix(12).joined(separator: "\n") + "\n").utf8)))
                    }
                }
                let columns = try Template().bind([table], outputName: nil).columns
                #expect(
                    !titles.isEmpty && Set(titles).isSubset(of: columns.used + columns.ignored),
                    "\(url.lastPathComponent)")
                checked += 1
            }
        }
        #expect(checked >= 50)
    }

    /// Each column of readings has a number of its own, which must be spoken unless a note names the column.
    @Test func fuzzedTablesLoseNoColumnUnsaid() throws {
        let titles = [
            "value", "Flow", "Temp (°C)", "ID fan speed", "lat", "sensor", "Count", "status", "Level", "Total", "Jan",
            "Feb", "Revenue", "state", "Pump no", "index", "Quality", "Lap",
        ]
        for (seed, var fuzz) in Fuzz.inputs(150) {
            let count = fuzz.pick([1, 2, 3, 6])
            var columns: [(title: String, cells: [String], mark: String?)] = []
            if fuzz.chance(0.7) { columns.append(("time", (0..<count).map { "2031-03-04 1\($0):00" }, nil)) }
            if fuzz.chance(0.6) {
                let repeats = fuzz.chance(0.5)
                columns.append(
                    (
                        fuzz.pick(["label", "room", "What"]),
                        (0..<count).map { "Hall \("uvwxyz".map(String.init)[repeats ? $0 % 2 : $0])" }, nil
                    ))
            }
            if fuzz.chance(0.3) {
                columns.append(("Remark", (0..<count).map { _ in fuzz.pick(["", "checked"]) }, nil))
            }
            for (index, title) in titles.shuffled(using: &fuzz).prefix(fuzz.pick([1, 2, 4])).enumerated() {
                let mark = "\(41 + index).25"
                columns.append((title, Array(repeating: mark, count: count), mark))
            }
            if fuzz.chance(0.3) { columns.shuffle(using: &fuzz) }
            let lines = [columns.map(\.title)] + (0..<count).map { row in columns.map { $0.cells[row] } }
            let text = lines.map { $0.joined(separator: ",") + "\n" }.joined()
            let found = try run(Table(Input(data: Data(text.utf8), name: "t.csv", format: .csv)))
            #expect((found.used + found.ignored).sorted() == columns.map(\.title).sorted(), "seed \(seed): \(text)")
            for case (let title, _, let mark?) in columns {
                let isNoted = found.ignored.contains(title) && found.notes.contains(title.quoted)
                #expect(found.spoken.contains(mark) || isNoted, "seed \(seed): \(title) in \(text)")
            }
        }
    }
}
