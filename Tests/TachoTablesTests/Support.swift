import TestSupport
import Testing

@testable import TachoTables

func table(_ text: String, _ name: String = "t.csv") throws -> Table {
    let format = InputFormat.named(NSString(string: name).pathExtension)
    return Table(try Input(data: Data(text.utf8), name: name, format: format))
}

func read(_ text: String, _ name: String = "t.csv", _ change: (inout Log) -> Void = { _ in }) throws -> Log.Contents {
    var log = Log([try table(text, name)])
    change(&log)
    return try log.read()
}

func fixture(_ name: String) -> URL { Workspace.project.appendingPathComponent("Tests/Fixtures/Logs/" + name) }

/// A file with one of the faults that real files have.
func readFile(_ name: String, _ change: (inout Log) -> Void = { _ in }) throws -> Log.Contents {
    var log = try Log(contentsOf: Workspace.project.appendingPathComponent("Tests/Fixtures/Files/" + name))
    change(&log)
    return try log.read()
}

/// The texts of all cells, with the header first.
func rows(of table: Table, wanting names: [String] = ["value"]) throws -> [[String?]] {
    var source = try table.open(wanting: Dictionary(uniqueKeysWithValues: names.map { ($0, 1) }), numeric: ["value"])
    var rows: [[String?]] = [source.columns]
    while let row = try source.next() {
        if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
        rows.append(row.cells.map(\.text))
    }
    return rows
}

/// The message of what `body` throws.
func complaint<Value>(_ body: () throws -> Value) -> String {
    do { return "no error: \(try body())" } catch { return "\(error)" }
}

extension Log.Contents {
    /// Each series as `name [unit]: values`, with `_` for a gap.
    var summary: [String] {
        series.map { series in
            let values = series.points.map { $0.value?.typed ?? "_" }.joined(separator: " ")
            return "\(series.name)\(series.unit.map { " [\($0)]" } ?? ""): \(values)"
        }
    }

    /// All its notes as they are printed.
    var noted: String { notes.map(\.description).joined(separator: "\n") }

    var times: [String] { series[0].points.map { $0.time?.ISO8601Format() ?? "none" } }
}
