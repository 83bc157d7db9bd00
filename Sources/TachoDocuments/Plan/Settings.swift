/// The keys of one map as one row or series has filled them: the plan's constants, and the values of its slots.
struct Settings<Root>: Sendable {
    /// A slot's value, and its key's position in the table.
    typealias Slot = (index: Int, value: Node)

    let plan: KeyPlan<Root>
    let slots: [Slot]

    /// The value of the key `name`, in lower case; nil if nothing sets it.
    subscript(name: String) -> Node? { plan[name].flatMap(value(of:)) }

    /// Whether any key is set.
    var isEmpty: Bool { slots.isEmpty && plan.steps.allSatisfy { $0.constant == nil } }

    /// All the keys as one map, in which a message can find the place of its key.
    func node(at place: Place) -> Node {
        Node(.map(plan.steps.compactMap { step in value(of: step).map { Node.Entry(step.name, $0) } }), at: place)
    }

    /// The value of `step`, unless the plan has given it a type already.
    func unreadValue(of step: KeyPlan<Root>.Step) -> Node? {
        slot(of: step) ?? (step.setConstant == nil ? step.constant : nil)
    }

    /// Sets every key on `root`. Returns false if anything was wrong. A missing key is reported at `place`.
    @discardableResult
    func read(into root: inout Root, with reader: Reader, at place: Place? = nil) -> Bool {
        let before = reader.errorCount
        reportUnknownKeys(with: reader)
        read(plan.steps, into: &root, with: reader)
        if let place { reader.reportMissing(from: plan.table, at: place) { self[$0] } }
        return reader.errorCount == before
    }

    /// Sets the keys of `steps` on `root`.
    func read(_ steps: [KeyPlan<Root>.Step], into root: inout Root, with reader: Reader) {
        for step in steps {
            if let value = unreadValue(of: step) {
                reader.read(value, into: &root, key: plan.table.keys[step.index])
            } else {
                step.setConstant?(&root)
            }
        }
    }

    func reportUnknownKeys(with reader: Reader) {
        for entry in plan.unknownKeys { reader.reportUnknown(entry, in: plan.table, besides: plan.otherKeys) }
    }

    private func slot(of step: KeyPlan<Root>.Step) -> Node? { slots.first { $0.index == step.index }?.value }
    private func value(of step: KeyPlan<Root>.Step) -> Node? { slot(of: step) ?? step.constant }
}
