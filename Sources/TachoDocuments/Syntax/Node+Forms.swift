// A document may write a name in place of a map, and one item in place of a list.
extension Node {
    /// An empty map.
    static func map(at place: Place) -> Node { Node(.map([]), at: place) }

    /// A map in which it is the value of `key`.
    func under(_ key: String) -> Node { Node(.map([Entry(key, self)]), at: place) }

    /// A bare text as a map with the one key `key`. Anything else stays as it is.
    func expanded(as key: String) -> Node { text == nil ? self : under(key) }

    /// A bare name as a map.
    var expanded: Node { expanded(as: "name") }

    /// The items of a list, or else itself as the only item.
    var asList: [Node] { items ?? [self] }

    /// The items of a list, or the values of a map.
    var children: [Node] { items ?? entries?.map(\.value) ?? [] }

    var unlessNull: Node? { isNull ? nil : self }
}
