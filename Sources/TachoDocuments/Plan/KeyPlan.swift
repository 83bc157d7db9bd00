/// The keys of one map, such as an instrument's, sorted into constants and slots.
///
/// A constant is read once, when the plan is made. A slot is a key that holds a placeholder or that data may set, and
/// is read for each row. In `{max: 120, value: "{temp}"}`, `max` is a constant and `value` is a slot.
final class KeyPlan<Root>: @unchecked Sendable {
    /// All that sets one key. From the lowest to the highest, that is the document, the data and the flags.
    final class Step: @unchecked Sendable {
        /// The key's position in its table.
        let index: Int
        /// The key's name in lower case.
        let name: String
        let traits: KeyTraits
        /// Whether a column or a series may set it.
        let takesData: Bool
        var document: [TemplateValue.Entry] = []
        var flags: [TemplateValue.Entry] = []
        /// Its value wherever the data sets none; nil if it holds a placeholder, or is not written at all.
        var constant: Node?
        /// The constant as a typed value; nil if it must be read in the light of the keys before it, as `80%` must.
        var setConstant: Key<Root>.Setter?

        init(index: Int, of table: KeyTable<Root>, takesData: Bool = false) {
            self.index = index
            name = table.keys[index].name.lowercased()
            traits = table.keys[index].traits
            self.takesData = takesData
        }

        /// Whether it has the same typed value for every row.
        var isFixed: Bool { setConstant != nil && !takesData }

        /// Whether its constant is a whole map or may name a file, as a style or a theme does.
        var isSlowToRead: Bool { constant?.entries != nil || traits.contains(.file) }

        /// Whether the document or a flag has it.
        var isWritten: Bool { !document.isEmpty || !flags.isEmpty }

        /// A step with the same layers, to which more can be added.
        func copy(in table: KeyTable<Root>) -> Step {
            let step = Step(index: index, of: table, takesData: takesData)
            step.document = document
            step.flags = flags
            return step
        }

        /// The key's layers as one value. `value` gives that of a written layer.
        func layered(over fallback: Node?, data: Node?, value: (TemplateValue.Entry) -> Node?) -> Node? {
            var result = fallback
            func lay(_ upper: Node?) {
                if let upper { result = result.map { $0.layered(under: upper, as: name) } ?? upper }
            }
            for entry in document { lay(value(entry)) }
            lay(data)
            for entry in flags { lay(value(entry)) }
            return result
        }
    }

    let table: KeyTable<Root>
    /// The names that may stand beside the table's, which another plan reads.
    let otherKeys: [String]
    /// In the table's order, which is the order of reading.
    let steps: [Step]
    let unknownKeys: [Node.Entry]

    init(table: KeyTable<Root>, otherKeys: [String], steps: [Step], unknownKeys: [Node.Entry]) {
        self.table = table
        self.otherKeys = otherKeys
        self.steps = steps.sorted { $0.index < $1.index }
        self.unknownKeys = unknownKeys
    }

    subscript(name: String) -> Step? { steps.first { $0.name == name } }

    /// Fills the slots, or `only` those of some keys, from the context's source.
    func fill(in context: FillContext, only names: Set<String>? = nil) -> Settings<Root> {
        var slots: [Settings<Root>.Slot] = []
        for step in steps where names?.contains(step.name) != false {
            let data = step.takesData ? context.source.value(of: step.name) : nil
            guard data != nil || step.constant == nil else { continue }
            let fallback = step.takesData ? context.source.fallback(for: step.name) : nil
            if let value = step.layered(over: fallback, data: data, value: { $0.filled(in: context) }) {
                slots.append((step.index, value))
            }
        }
        return Settings(plan: self, slots: slots)
    }
}
