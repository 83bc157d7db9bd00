/// All that is needed to turn a placeholder into text.
struct FillContext {
    let source: any SlotSource
    let reader: Reader
    /// The keys that say how numbers and dates are written here; nil writes them in English.
    var formats: KeyPlan<InstrumentDraft>?
    /// What `{title}` stands for.
    var title: TemplateValue?

    /// What `placeholder` stands for in a longer text. A column wins over a field of the same name.
    func text(of placeholder: Placeholder) -> String {
        if let cell = source.cell(named: placeholder.name) { return cell.text ?? "" }
        if placeholder.isField { return field(placeholder.name) }
        guard let (column, format) = placeholder.formatted, let cell = source.cell(named: column) else { return "" }
        return format.text(of: cell, as: formatter, with: reader) ?? ""
    }

    private func field(_ name: String) -> String {
        switch name {
        case "page": return "1"
        case "pages": return PageFields.pageCountMark
        case "title":
            guard let title, !title.placeholders.contains(where: { $0.name == "title" }) else { return "" }
            return title.filled(in: self)?.text ?? ""
        default: return source.fields.text(of: name, in: formatter.vocabulary.language) ?? ""
        }
    }

    /// A gauge that writes numbers and dates as the one here does. Its faults are reported when that one is read.
    private var formatter: Gauge {
        let context = FillContext(source: source, reader: Reader(folder: nil))
        var draft = InstrumentDraft()
        formats?.fill(in: context, only: PlaceholderFormat.keys).read(into: &draft, with: context.reader)
        return draft.gauge
    }
}
