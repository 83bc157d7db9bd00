/// The text of a problem or of its hint, which may name settings.
///
/// `"say which with \(setting: .decimal, "point")"` reads `say which with data.decimal: point` to a Swift caller, and
/// the command prints its flag in the setting's place.
package struct Message: Hashable, Sendable, ExpressibleByStringInterpolation {
    fileprivate enum Piece: Sendable {
        case text(String)
        case setting(Setting.Use)
    }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var pieces: [Piece] = []

        package init(literalCapacity: Int, interpolationCount: Int) {
            pieces.reserveCapacity(2 * interpolationCount + 1)
        }

        package mutating func appendLiteral(_ literal: String) { pieces.append(.text(literal)) }
        package mutating func appendInterpolation(_ value: some Any) { appendLiteral("\(value)") }
        package mutating func appendInterpolation(_ message: Message) { pieces += message.pieces }

        package mutating func appendInterpolation(setting: Setting, entry: String? = nil, _ value: String? = nil) {
            pieces.append(.setting(Setting.Use(setting, entry: entry, value)))
        }
    }

    private let pieces: [Piece]

    package init(_ text: String) { pieces = [.text(text)] }
    package init(stringLiteral text: String) { self.init(text) }
    package init(stringInterpolation: StringInterpolation) { pieces = stringInterpolation.pieces }

    /// What a Swift caller reads.
    package var text: String { text(\.description) }

    func text(_ spelling: (Setting.Use) -> String) -> String {
        pieces.reduce(into: "") { whole, piece in
            switch piece {
            case .text(let text): whole += text
            case .setting(let use): whole += spelling(use)
            }
        }
    }

    package static func == (left: Message, right: Message) -> Bool { left.text == right.text }
    package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}
