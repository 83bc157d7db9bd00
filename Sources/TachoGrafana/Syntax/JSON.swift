@_exported import TachoTables

/// A part of a dashboard's file. As in Grafana, what is missing or of another type counts as not set.
@dynamicMemberLookup struct JSON {
    static let missing: JSON = JSON(nil)

    let node: Node?

    init(_ node: Node?) { self.node = node?.isNull == true ? nil : node }

    /// Letter case counts, and the last of repeated keys wins.
    subscript(key: String) -> JSON { JSON(node?.entries?.last { $0.key == key }?.value) }
    subscript(dynamicMember key: String) -> JSON { self[key] }

    var exists: Bool { node != nil }
    /// Nil if it is empty.
    var string: String? { node?.text.flatMap { $0.isEmpty ? nil : $0 } }
    /// Nil if no scale could hold it.
    var number: Double? { string.flatMap { Double($0) }.flatMap { abs($0) < 1e100 ? $0 : nil } }
    var isTrue: Bool { string == "true" }
    var isFalse: Bool { string == "false" }
    var list: [JSON] { node?.items?.map(JSON.init) ?? [] }
    /// The texts of a list, or its own.
    var strings: [String] { node?.items?.compactMap(\.text) ?? [string].compactMap { $0 } }
    var members: [(key: String, value: JSON)] { node?.entries?.map { ($0.key, JSON($0.value)) } ?? [] }

    func whole(in range: ClosedRange<Int>) -> Int? {
        number.map { Int($0.clamped(Double(range.lowerBound), Double(range.upperBound))) }
    }

    /// Itself, or `other` if it is not set.
    func or(_ other: JSON) -> JSON { exists ? self : other }
}
