/// One step of a path such as `tiles[2].bands[0].color`.
package enum PathStep: Hashable, Sendable {
    case key(String)
    case index(Int)

    /// No document nests deeper than this, so no longer path can lead anywhere.
    package static let depthLimit: Int = 64

    /// The steps of a path that a person typed, where `bands.0` is `bands[0]`. Nil if it is not well formed.
    package static func parse(_ path: String) -> [PathStep]? {
        var steps: [PathStep] = []
        for part in path.split(separator: ".", omittingEmptySubsequences: false) {
            let pieces = part.split(separator: "[", omittingEmptySubsequences: false)
            guard !pieces[0].isEmpty else { return nil }
            steps.append(
                Int(pieces[0]).flatMap { $0 >= 0 && !steps.isEmpty ? .index($0) : nil } ?? .key(pieces[0].trimmed))
            for piece in pieces.dropFirst() {
                guard piece.last == "]", let index = Int(piece.dropLast()), index >= 0 else { return nil }
                steps.append(.index(index))
            }
        }
        return steps.count <= depthLimit ? steps : nil
    }

    /// The steps that ``write(_:)`` turns back into exactly `key`. A part that is not well formed is one key.
    package static func steps(_ key: String) -> [PathStep] {
        key.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false).flatMap { bytes in
            let part = String(decoding: bytes, as: UTF8.self)
            guard bytes.last == UInt8(ascii: "]"), let steps = parse(part), write(steps) == part else {
                return [PathStep.key(part)]
            }
            return steps
        }
    }

    package static func write(_ steps: [PathStep]) -> String {
        steps.enumerated().reduce(into: "") { path, next in
            switch next.element {
            case .key(let key): path += next.offset == 0 ? key : "." + key
            case .index(let index): path += "[\(index)]"
            }
        }
    }

    package var foldedKey: String? { if case .key(let key) = self { key.lowercased() } else { nil } }
}
