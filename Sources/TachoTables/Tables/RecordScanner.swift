/// Cuts delimited text into records and fields.
struct RecordScanner: Sendable {
    struct Record {
        let line: Int
        let fields: [String]

        var filledCount: Int { fields.count { !$0.isEmpty } }
    }

    var stream: TextStream
    /// Nil for a table of one column. A space stands for any run of spaces.
    let delimiter: UInt8?
    let place: Place

    /// The next record that is not blank, with the spaces around each field taken off.
    mutating func next() throws(DocumentError) -> Record? {
        while try stream.peek() != nil {
            let record = try record()
            if record.filledCount > 0 { return record }
        }
        return nil
    }

    private mutating func record() throws(DocumentError) -> Record {
        let line = stream.line
        let quote = UInt8(ascii: "\"")
        var fields: [String] = []
        var field: [UInt8] = []
        var isQuoted = false
        var hasBegun = false
        var size = 0
        func endField() {
            var text = String(decoding: field, as: UTF8.self).trimmed
            // Exports write ="007" to keep a spreadsheet from taking it for a number.
            if text.utf8.count >= 3, text.hasPrefix("=\""), text.hasSuffix("\"") {
                text = String(text.dropFirst(2).dropLast())
            }
            if hasBegun || delimiter != 0x20 { fields.append(text) }
            field.removeAll(keepingCapacity: true)
            hasBegun = false
        }
        while let byte = try stream.next() {
            size += 1
            guard size <= Input.documentLimit, fields.count <= 16_384 else {
                throw DocumentError(
                    at: Place(source: place.source, line: line),
                    "the row is past the limit of 16 MB and 16,384 columns",
                    hint: isQuoted ? "a quote is not closed" : nil)
            }
            if isQuoted {
                if byte != quote || (try? stream.peek()) == quote { field.append(byte) } else { isQuoted = false }
                if byte == quote, isQuoted { _ = try stream.next() }
            } else if byte == 0x0A {
                break
            } else if byte == delimiter {
                endField()
            } else if byte == quote, !hasBegun {
                (isQuoted, hasBegun) = (true, true)
            } else {
                field.append(byte)
                hasBegun = hasBegun || byte != 0x20
            }
        }
        guard !isQuoted else {
            throw DocumentError(
                at: Place(source: place.source, line: line), "a quote that opens in this row is never closed",
                hint: "write a quote inside a cell as \"\"")
        }
        endField()
        return Record(line: line, fields: fields)
    }
}
