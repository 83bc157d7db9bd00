/// Keeps the cells of a series that holds words, for as long as they are few enough to be a state.
struct StateRecorder {
    /// A state has from two words up to this many.
    static let mostWords: Int = 8
    private static let longestWord: Int = 40

    private var writer: TimelineWriter?
    /// Each spelling that was met, which spares making a string of every cell.
    private var spellings: [(print: Fingerprint, code: Double)] = []
    private var words: [(code: Double, text: String)] = []
    private var count: Int = 0

    init(_ writer: TimelineWriter) {
        self.writer = writer
        self.writer?.noData = []
    }

    mutating func add(_ field: Record.Field, of record: Record, at time: Double) {
        guard writer != nil else { return }
        add(code(of: record.fingerprint(field)) ?? learn(field, of: record), at: time)
    }

    /// Whether a cell with this fingerprint can be added without its text.
    func knows(_ spelling: Fingerprint) -> Bool { writer == nil || code(of: spelling) != nil }

    mutating func add(known spelling: Fingerprint, at time: Double) {
        if writer != nil, let code = code(of: spelling) { add(code, at: time) }
    }

    private func code(of spelling: Fingerprint) -> Double? { spellings.first { $0.print == spelling }?.code }

    private mutating func add(_ code: Double, at time: Double) {
        if code.isFinite { count += 1 }
        writer?.add(code, at: time)
    }

    /// Nil unless it has two or more words, and one of them recurs.
    mutating func finish() -> (timeline: Timeline, words: [(code: Double, text: String)])? {
        guard words.count >= 2, count > words.count, let timeline = writer?.finish() else { return nil }
        return (timeline, words.sorted { $0.code < $1.code })
    }

    private mutating func learn(_ field: Record.Field, of record: Record) -> Double {
        let text = record.text(field)
        var code = field.isEmpty ? Sample.blank : Sample.noData
        if record.cell(field).isWord || record.cell(field).isNumber {
            code = StateCode.code(of: text)
            if !words.contains(where: { $0.code == code }) { words.append((code, text.withoutControls)) }
        }
        spellings.append((record.fingerprint(field), code))
        if words.count > Self.mostWords || spellings.count > 8 * Self.mostWords || text.count > Self.longestWord {
            writer = nil
        }
        return code
    }
}
