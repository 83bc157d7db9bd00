/// Finds what a misspelt name was meant to be.
package enum Suggestion {
    /// "did you mean…" for a near miss; otherwise the choices, if they are few.
    package static func hint(for name: String, among choices: [String]) -> String? {
        if let nearest = nearest(to: name, among: choices) { return "did you mean \(nearest.quoted)?" }
        return choices.isEmpty || choices.count > 35 ? nil : "the choices are " + choices.joined(separator: ", ")
    }

    package static func nearest(to name: String, among choices: [String]) -> String? {
        func letters(_ text: String) -> [UInt8] {
            text.prefix(60).lowercased().utf8.filter { $0 != 0x2D && $0 != 0x5F && $0 != 0x20 }
        }
        let typed = letters(name)
        let scored = choices.prefix(500).map { choice in
            let known = letters(choice)
            let isPrefix =
                min(typed.count, known.count) >= 3 && (known.starts(with: typed) || typed.starts(with: known))
            return (choice: choice, distance: min(Double(distance(typed, known)), isPrefix ? 1.5 : .infinity))
        }
        // Of two equally near, the longer: a dropped letter is the commonest slip.
        let best = scored.min { ($0.distance, $1.choice.count, $0.choice) < ($1.distance, $0.choice.count, $1.choice) }
        guard let best, best.distance < Double(max(typed.count, best.choice.count)) else { return nil }
        return best.distance <= max(typed.count < 3 ? 1 : 1.5, Double(typed.count / 3)) ? best.choice : nil
    }

    /// Edits between two words, with a swap of neighbours counted as one.
    private static func distance(_ first: [UInt8], _ second: [UInt8]) -> Int {
        var table = (0...first.count).map { row in (0...second.count).map { max(row, $0) } }
        for i in first.indices {
            for j in second.indices {
                var best = min(table[i][j + 1] + 1, table[i + 1][j] + 1, table[i][j] + (first[i] == second[j] ? 0 : 1))
                if i > 0, j > 0, first[i] == second[j - 1], first[i - 1] == second[j] {
                    best = min(best, table[i - 1][j - 1] + 1)
                }
                table[i + 1][j + 1] = best
            }
        }
        return table[first.count][second.count]
    }
}
