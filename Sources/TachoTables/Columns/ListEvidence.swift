/// Whether cells such as `204,207,203` are numbers with their thousands parted, or lists of codes.
struct ListEvidence {
    private var grouped: Int = 0
    /// Of those, the cells whose groups all have three digits, and those whose groups are also near each other.
    private var even: Int = 0
    private var alike: Int = 0

    mutating func add(_ cell: Bytes) {
        guard cell.contains(.comma) else { return }
        grouped += 1
        let parts = cell.split(separator: .comma)
        let codes = parts.compactMap { $0.count == 3 ? Int(String(decoding: $0, as: UTF8.self)) : nil }
        guard codes.count == parts.count, codes.count > 2, let low = codes.min(), let high = codes.max() else { return }
        even += 1
        // Among three groups, that happens by chance to one number in thirty.
        if high - low < 100, codes.count > 3 || high - low < 20 { alike += 1 }
    }

    func areLists(under heading: Heading) -> Bool {
        guard heading.unit == nil, !heading.isGeneric else { return false }
        let namesCodes = ["status", "code", "codes", "flags"].contains(heading.words.last)
        return alike * 2 > grouped || (namesCodes && even * 2 > grouped)
    }
}
