/// One setting of a part. The one description serves checking, reading and writing documents, and the schema.
///
/// `.length("width", \.width, "Its width")` declares the key `width`, which takes `12` or `3mm`, is stored in the
/// property `width`, and must not be negative. The property's type decides how documents spell the value.
package struct PartSetting<Owner>: @unchecked Sendable {
    package let name: String
    /// What it means, with code in backquotes and no last full stop.
    package let summary: String
    package let valueType: Any.Type
    /// Nil if it is not set.
    package let get: (Owner) -> Any?
    package let set: (inout Owner, Any?) -> Void
    /// The named forms that it takes, if it is a part's `form`.
    package private(set) var forms: [Part.Form] = []
    let check: (Owner, inout PartChecker) -> Void
}

extension PartSetting {
    /// A setting of any type. `check` is called only if it is set.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    init<Value>(
        _ name: String, _ path: WritableKeyPath<Owner, Value?>, _ summary: String,
        check: @escaping (Value, inout PartChecker) -> Void = { _, _ in }
    ) {
        self.init(
            name: name, summary: summary, valueType: Value.self, get: { $0[keyPath: path] },
            set: { $0[keyPath: path] = $1 as? Value },
            check: { owner, checker in if let value = owner[keyPath: path] { check(value, &checker) } })
    }

    /// Another name for the setting, which is read but never written.
    func alias(_ alias: String) -> Self {
        Self(
            name: alias, summary: "The same as `\(name)`", valueType: valueType, get: { _ in nil }, set: set,
            check: { _, _ in })
    }

    static func length(
        _ name: String, _ path: WritableKeyPath<Owner, CGFloat?>, _ summary: String,
        in range: ClosedRange<Double> = PartChecker.lengths
    ) -> Self {
        Self(name, path, summary) { $1.check(name, [$0], in: range) }
    }

    static func number(
        _ name: String, _ path: WritableKeyPath<Owner, Double?>, _ summary: String, in range: ClosedRange<Double>
    ) -> Self {
        Self(name, path, summary) { $1.check(name, [$0], in: range) }
    }

    static func count(
        _ name: String, _ path: WritableKeyPath<Owner, Int?>, _ summary: String,
        in range: ClosedRange<Int> = 1...PartChecker.countLimit
    ) -> Self {
        Self(name, path, summary) { $1.check(name, $0, in: range) }
    }

    /// The name of a track, which the style must have.
    static func track(_ name: String, _ path: WritableKeyPath<Owner, String?>, _ summary: String) -> Self {
        Self(name, path, summary) { $1.check(name, track: $0) }
    }

    static func text(_ name: String, _ path: WritableKeyPath<Owner, TextPattern?>, _ summary: String) -> Self {
        Self(name, path, summary) { $1.check(name, $0) }
    }

    static func paint(_ name: String, _ path: WritableKeyPath<Owner, Part.Paint?>, _ summary: String) -> Self {
        Self(name, path, summary) { $1.check($0) }
    }

    /// One of `forms`, or else path data or a picture if the kind takes those. The first is the default, unless `usual`
    /// says what is.
    static func form(
        _ path: WritableKeyPath<Owner, Part.Form?>, among forms: [Part.Form], orPath: Bool = false,
        orImage: Bool = false, usual: String? = nil
    ) -> Self where Owner: PartKind {
        let names = forms.map(\.name).joined(separator: ", ")
        var summary = "One of " + forms.map { "`\($0.name)`" }.joined(separator: ", ")
        if orPath { summary += orImage ? ", or path data or a picture's file that points up" : ", or path data" }
        summary += ". The default is \(usual ?? "the first")"
        var setting = Self("form", path, summary) { form, checker in
            let suits = forms.contains(form) || (orPath && form.path != nil) || (orImage && form.image != nil)
            checker.require(suits, "form") { "the form \(form.name.quoted) does not suit \(Owner.name): use \(names)" }
            if let fault = form.path?.fault { checker.report("form", fault) }
        }
        setting.forms = forms
        return setting
    }
}

// The settings that several kinds have, so that each is worded and checked in one way.
extension PartSetting {
    static func width(_ path: WritableKeyPath<Owner, CGFloat?>) -> Self { .length("width", path, "Its width") }

    static func corner(_ path: WritableKeyPath<Owner, CGFloat?>) -> Self {
        .length("corner", path, "The radius of the corners")
    }

    static func gap(_ path: WritableKeyPath<Owner, CGFloat?>) -> Self {
        .length("gap", path, "The space between them")
    }

    static func lanes(_ path: WritableKeyPath<Owner, CGFloat?>) -> Self {
        .length("lanes", path, "Gives each needle a lane of its own, all within this depth")
    }

    static func caps(_ path: WritableKeyPath<Owner, Part.Caps?>) -> Self { Self("caps", path, "The shape of its ends") }

    static func textSize(_ path: WritableKeyPath<Owner, CGFloat?>) -> Self {
        .length("size", path, "The size of its text")
    }

    static func weight(_ path: WritableKeyPath<Owner, Font.Weight?>) -> Self {
        Self("weight", path, "The weight of its text: a name, or a number from 100 to 1000")
    }

    static func align(_ path: WritableKeyPath<Owner, Part.Alignment?>) -> Self {
        Self("align", path, "How text lies across its place")
    }

    static func box(
        _ path: WritableKeyPath<Owner, CGRect?>,
        _ summary: String = "The room that it has"
    ) -> Self {
        Self("box", path, summary) { $1.check("box", $0) }
    }

    static func step(_ path: WritableKeyPath<Owner, Double?>) -> Self {
        .number(
            "step", path, "The difference between them. By default, it is the one that has room", in: PartChecker.steps)
    }

    static func values(_ path: WritableKeyPath<Owner, Part.Values?>) -> Self {
        Self(
            "values", path,
            "A list of values, `ends` for the scale's ends, `bands` for their edges, or `compass` for its points"
        ) {
            values, checker in
            guard case .list(let ticks) = values.kind else { return }
            checker.check("values", ticks.map(\.value), in: PartChecker.values)
            checker.require(ticks.count <= PartChecker.countLimit, "values") {
                "there are more than \(PartChecker.countLimit.grouped) values"
            }
        }
    }

    static func start(_ path: WritableKeyPath<Owner, Part.Start?>) -> Self {
        Self(
            "from", path,
            """
            Where it starts: a value, a reading, `start` or `end`. The default is the instrument's `origin`. \
            On a cyclic scale, a fill from a reading runs the way that values rise
            """
        ) {
            if case .value(let start) = $0.kind { $1.check("from", [start], in: PartChecker.values) }
        }
    }
}

extension PartSetting {
    /// The same setting, reached through the part that has its owner.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func ofPart(owner: @escaping (Part) -> Owner?, store: @escaping (inout Part, Owner) -> Void) -> PartSetting<Part> {
        func change(_ part: inout Part, to value: Any?) {
            guard var own = owner(part) else { return }
            set(&own, value)
            store(&part, own)
        }
        return PartSetting<Part>(
            name: name, summary: summary, valueType: valueType, get: { owner($0).flatMap(get) }, set: change,
            forms: forms, check: { part, checker in if let own = owner(part) { check(own, &checker) } })
    }
}
