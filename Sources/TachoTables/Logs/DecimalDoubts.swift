/// Reads the numbers that their column's mark does not settle, and keeps track of what that presumed.
struct DecimalDoubts {
    let stated: DecimalMark?
    var delimiter: UInt8?
    private var presumed: Set<DecimalMark> = []
    private var shown: Set<DecimalMark> = []
    private var isColumnMixed: Bool = false
    private var firstDoubt: Diagnostic?
    /// The cells with another mark than most of their column.
    private(set) var oddCells: RepeatedNote = RepeatedNote()

    init(stated: DecimalMark?) { self.stated = stated }

    /// Whether cells have turned up that would have settled the mark otherwise.
    var isContradicted: Bool { isColumnMixed || (!presumed.isEmpty && !shown.isSubset(of: presumed)) }
    var warning: Diagnostic? { shown.contains(.point) ? nil : firstDoubt }

    /// Whether more cells that use a mark so would all be read with it, and would show nothing new.
    func hasMet(_ use: NumberScanner.MarkUse) -> Bool {
        let isReadable = use.mark == .point || delimiter == .semicolon
        return (!use.isShown || shown.contains(use.mark))
            && (!use.isPresumed || isReadable && presumed.contains(use.mark))
    }

    /// A logger does not part thousands, so a lone mark is the decimal one, unless it is a comma with no semicolons about.
    mutating func value(
        of number: LogCell.Number, under mark: DecimalMark?, cell: () -> (text: String, place: Place)
    )
        -> Result<Double, DocumentError>
    {
        func placed(_ problem: Problem) -> Diagnostic { Diagnostic(TachoError(problem), at: cell().place) }
        if let stated {
            return .failure(DocumentError([placed(.notANumber(cell().text, under: stated))]))
        }
        if let evidence = number.evidence {
            if shown.first != evidence { shown.insert(evidence) }
            if mark != nil {
                isColumnMixed = true
                oddCells.add(
                    .note(
                        at: cell().place,
                        "\(cell().text.quoted) is read with a decimal \(evidence), unlike most numbers here"))
            }
            return .success(evidence == .point ? number.point : number.comma)
        }
        let written: DecimalMark = abs(number.point) < abs(number.comma) ? .point : .comma
        if presumed.first != written { presumed.insert(written) }
        func doubt() -> Diagnostic {
            placed(.twoNumbers(cell().text, point: number.point, comma: number.comma))
        }
        if written == .comma {
            return delimiter == .semicolon ? .success(number.comma) : .failure(DocumentError([doubt()]))
        }
        if delimiter == .semicolon, firstDoubt == nil {
            firstDoubt = Diagnostic(
                isError: false, at: cell().place, "\(doubt().message), and is read as the first",
                hint: doubt().problem.hint)
        }
        return .success(number.point)
    }
}
