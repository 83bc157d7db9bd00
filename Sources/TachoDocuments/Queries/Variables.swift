/// Gives a document's variables their values for one report, each when it is first used, and puts them into texts.
final class Variables {
    /// The values of the variables that a tile is repeated over.
    typealias Scope = [String: Choice]

    /// The most bytes that values may add to one report's texts and queries.
    private static let byteLimit: Int = 64 << 20

    /// The most characters of a choice that the line under the title gives.
    private static let longestSummary: Int = 80

    let matcher: TextMatcher = TextMatcher()
    private(set) var diagnostics: [Diagnostic] = []
    private let job: QueryJob
    private let given: [String: [String]]
    private var chosen: [String: Choice] = [:]
    /// The variables whose values are being found, each for the one before it.
    private var pending: [String] = []
    private var byteCount: Int = 0

    /// `given` are the caller's values.
    init(_ job: QueryJob, given: [String: [String]]) {
        self.job = job
        self.given = given
    }

    /// Like `Job: node`, for each variable that was used and is not hidden.
    var summaries: [String] {
        job.variables.filter { !$0.isHidden }.compactMap { variable in
            guard let title = chosen[variable.name]?.title(all: job.words[.allValues]), !title.isEmpty else {
                return nil
            }
            let start = title.shortened(to: Self.longestSummary)
            return job.words[.namedValue, ["name": variable.label ?? variable.name, "value": start]]
        }
    }

    /// Nil if no variable has that name.
    func choice(of name: String, in scope: Scope = [:]) throws(DocumentError) -> Choice? {
        if let known = scope[name] ?? chosen[name] { return known }
        guard let variable = job.variable(named: name) else { return nil }
        if let start = pending.firstIndex(of: name) {
            let circle = (pending[start...] + [name]).map { "$" + $0 }.joined(separator: " needs ")
            throw DocumentError(TachoError("it depends on itself: \(circle)"), at: variable.place, under: variable.path)
        }
        pending.append(name)
        defer { pending.removeLast() }
        chosen[name] = try choose(variable)
        return chosen[name]
    }

    /// `text` with the values in it, each after `escape`. If it `isPattern`, they match themselves.
    func text(
        _ text: String, at place: Place, in scope: Scope = [:], isPattern: Bool = false,
        escape: (String) -> String = { $0 }
    ) throws(DocumentError) -> String {
        try VariableText(text, isQuery: false).filled { use throws(DocumentError) in
            guard let choice = try choice(of: use.name, in: scope) else { return nil }
            return try counted(at: place) { () throws(TachoError) in
                escape(try choice.text(for: use, isPattern: isPattern, all: job.words[.allValues]))
            }
        }
    }

    /// `text` with the values themselves in it, where a title would have their labels.
    func plain(_ text: String, at place: Place, in scope: Scope = [:]) throws(DocumentError) -> String {
        try VariableText(text, isQuery: false).filled { use throws(DocumentError) in
            guard let choice = try choice(of: use.name, in: scope) else { return nil }
            let raw = VariableText.Use(name: use.name, format: use.format ?? "raw", quote: nil)
            return try counted(at: place) { () throws(TachoError) in
                try choice.text(for: raw, isPattern: false, all: job.words[.allValues])
            }
        }
    }

    /// The query `text` as it is sent.
    func query(_ text: String, at place: Place, in scope: Scope = [:], grid: TimeGrid) throws(DocumentError) -> String {
        try VariableText(text, isQuery: true).filled { use throws(DocumentError) in
            guard var choice = try choice(of: use.name, in: scope) else {
                let value = grid.value(of: use.name)
                if value == nil { reportUnknown(use.name, in: text, at: place) }
                return value
            }
            // A value that the document lists may be `$__interval` or the like.
            let isListed = !choice.isAll || choice.variable.allValue == nil
            for index in isListed ? choice.options.indices : 0..<0 where choice.options[index].isOwn {
                choice.options[index].value = try VariableText(choice.options[index].value, isQuery: false).filled {
                    grid.value(of: $0.name)
                }
            }
            return try counted(at: place) { () throws(TachoError) in try choice.piece(for: use) }
        }
    }

    /// Every value that `variable` may have.
    func options(of variable: Variable) throws(DocumentError) -> [Variable.Option] {
        var options: [Variable.Option]
        if let text = variable.query {
            let asked = try query(text, at: variable.place, grid: TimeGrid(job.replyLog()))
            let answer = try job.values(asking: asked, for: variable)
            diagnostics += answer.diagnostics
            options = answer.values.map { Variable.Option(value: $0, isOwn: false) }
        } else {
            let listed = variable.options ?? variable.chosen.map { Variable.Option(value: $0) }
            options = try listed.map { option throws(DocumentError) in try filled(option, at: variable.place) }
        }
        if let regex = variable.regex { options = try matching(regex, among: options, at: variable.place) }
        var seen: Set<String> = []
        options = options.filter { seen.insert($0.value).inserted }
        guard options.count <= Variable.valueLimit else {
            let error = TachoError.tooMany(options.count, "values", key: nil, limit: Variable.valueLimit)
            throw DocumentError(error, at: variable.place, under: variable.path)
        }
        return variable.order.sorted(options)
    }

    private func choose(_ variable: Variable) throws(DocumentError) -> Choice {
        func report(_ level: Problem.Level, _ message: Message, hint: Message? = nil) {
            diagnostics.append(
                Diagnostic(Problem(level, at: variable.place.base, path: variable.path, message, hint: hint)))
        }
        let options = try options(of: variable)
        let byValue = Dictionary(options.map { ($0.value, $0) } + options.map { ($0.text, $0) }) { first, _ in first }
        let asked = given[variable.name]
        let wanted = asked ?? variable.chosen
        let isAll = variable.isMulti && wanted.contains { $0 == Variable.all || ($0 == "All" && byValue[$0] == nil) }
        var choice = Choice(variable: variable, options: isAll ? options : [], isAll: isAll)
        var unknown: [String] = []
        for value in isAll ? [] : wanted {
            if let option = byValue[value] {
                choice.options.append(option)
            } else if asked != nil {
                choice.options.append(Variable.Option(value: value, isOwn: false))
                if variable.query != nil || variable.options != nil { unknown.append(value) }
            } else if variable.query == nil {
                choice.options.append(try filled(Variable.Option(value: value), at: variable.place))
            } else {
                // A dashboard is saved with the values of its author's server.
                unknown.append(value)
            }
        }
        if let first = unknown.first {
            let (names, isOne) = (unknown.listed(), unknown.count == 1)
            let hint: Message? =
                asked != nil && first.contains(",")
                ? "for several values, repeat \(setting: .variables)"
                : Suggestion.hint(for: first, among: options.map(\.value)).map { Message($0) }
            if asked == nil {
                report(
                    .note, "the server has no value \(names), so \(isOne ? "it is" : "they are") passed over",
                    hint: hint)
            } else {
                report(.warning, "\(names) \(isOne ? "is" : "are") none of its values", hint: hint)
            }
        }
        if choice.options.isEmpty {
            if options.isEmpty, variable.query != nil {
                report(.note, "the server has no value for it, so it is empty")
            }
            choice.options = [options.first ?? Variable.Option()]
        }
        return choice
    }

    /// A value that another variable went into is no longer the document's own.
    private func filled(_ option: Variable.Option, at place: Place) throws(DocumentError) -> Variable.Option {
        let value = try plain(option.value, at: place)
        return Variable.Option(value: value, label: option.label, isOwn: value == option.value)
    }

    /// Of each match, the groups `value` and `text`, or else the first group, or else the whole value.
    private func matching(_ regex: String, among options: [Variable.Option], at place: Place) throws(DocumentError)
        -> [Variable.Option]
    {
        let expression = try TextMatcher.expression(text(regex, at: place, isPattern: true), at: place)
        var kept: [Variable.Option] = []
        for var option in options {
            guard let match = try matcher.match(expression, in: option.value, at: place) else { continue }
            let whole = option.value
            func part(_ range: NSRange) -> String? { Range(range, in: whole).map { String(whole[$0]) } }
            func group(_ name: String) -> String? {
                expression.pattern.contains("(?<\(name)>") ? part(match.range(withName: name)) : nil
            }
            let first = match.numberOfRanges > 1 ? part(match.range(at: 1)) : nil
            option.value = group("value") ?? group("text") ?? first ?? whole
            option.label = group("text") ?? option.label
            kept.append(option)
        }
        return kept
    }

    /// `$1`, and the name of a group in the same query, are for `label_replace`.
    private func reportUnknown(_ name: String, in query: String, at place: Place) {
        guard name.first?.isNumber == false, !query.contains("<\(name)>") else { return }
        let hint = Suggestion.hint(for: name, among: job.variables.map(\.name))
        diagnostics.append(Diagnostic(isError: false, at: place, "there is no variable \(name.quoted)", hint: hint))
    }

    private func counted(at place: Place, _ make: () throws(TachoError) -> String) throws(DocumentError) -> String {
        let text: String
        do { text = try make() } catch { throw DocumentError(error, at: place) }
        byteCount += text.utf8.count
        guard byteCount <= Self.byteLimit else {
            throw DocumentError(
                at: place, "the variables' values add more text than the limit of \(Self.byteLimit >> 20) MB",
                hint: "choose fewer values, or give a variable an allValue")
        }
        return text
    }
}
