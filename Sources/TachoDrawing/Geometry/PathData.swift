/// SVG path data, and the path that it stands for.
package struct PathData: Hashable, Sendable {
    package static let byteLimit: Int = 100_000
    /// No coordinate of a style lies further from its origin.
    package static let reachLimit: Double = 100_000

    package let text: String
    package let path: Path
    /// Why the text is no path, if it is not.
    package let fault: String?

    package init(_ text: String) {
        self.text = text
        do throws(TachoError) {
            guard text.utf8.count <= Self.byteLimit else {
                throw TachoError("is longer than the limit of \(Self.byteLimit.grouped) characters")
            }
            var parser = PathDataParser(bytes: Array(text.utf8))
            path = try parser.parse()
            fault = nil
        } catch {
            path = Path()
            fault = "the path data \(error.message)"
        }
    }

    package static func == (left: PathData, right: PathData) -> Bool { left.text == right.text }
    package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}

private struct PathDataParser {
    let bytes: [UInt8]
    var index: Int = 0
    var path: Path = Path()
    /// The last control point, if the command before was a cubic or a quadratic curve.
    var cubicControl: CGPoint?
    var quadraticControl: CGPoint?

    private var current: CGPoint { path.currentPoint ?? .zero }

    mutating func parse() throws(TachoError) -> Path {
        skipSeparators()
        guard index < bytes.count, bytes[index] | 0x20 == UInt8(ascii: "m") else {
            throw TachoError("must begin with M, like M0 0 L10 0 L5 8 Z")
        }
        var command: Character = "M"
        while index < bytes.count {
            if case let letter = Character(Unicode.Scalar(bytes[index])), letter.isASCII, letter.isLetter {
                command = letter
                index += 1
            } else if command == "Z" || command == "z" {
                throw unexpected("a command")
            }
            try run(command)
            // Further pairs after a move are lines.
            if command == "M" { command = "L" } else if command == "m" { command = "l" }
            skipSeparators()
        }
        let reach = PathData.reachLimit
        guard !path.isBroken, Bounds(minX: -reach, minY: -reach, maxX: reach, maxY: reach).contains(path.bounds) else {
            throw TachoError("reaches past the limit of \(Int(reach).grouped) units")
        }
        return path
    }

    private mutating func run(_ command: Character) throws(TachoError) {
        let base = command.isLowercase ? current : .zero
        let mirroredCubic = (cubicControl ?? current).toward(current, 2)
        let mirroredQuadratic = (quadraticControl ?? current).toward(current, 2)
        cubicControl = nil
        quadraticControl = nil
        switch command {
        case "M", "m": path.move(to: try point(from: base))
        case "L", "l": path.addLine(to: try point(from: base))
        case "H", "h": path.addLine(to: CGPoint(x: base.x + (try number()), y: current.y))
        case "V", "v": path.addLine(to: CGPoint(x: current.x, y: base.y + (try number())))
        case "C", "c": try cubic(first: point(from: base), from: base)
        case "S", "s": try cubic(first: mirroredCubic, from: base)
        case "Q", "q": try quadratic(control: point(from: base), from: base)
        case "T", "t": try quadratic(control: mirroredQuadratic, from: base)
        case "A", "a": try arc(from: base)
        case "Z", "z": path.closeSubpath()
        default: throw TachoError("has the unknown command \(String(command).quoted) at character \(index)")
        }
    }

    private mutating func cubic(first: CGPoint, from base: CGPoint) throws(TachoError) {
        let second = try point(from: base)
        path.addCurve(to: try point(from: base), control1: first, control2: second)
        cubicControl = second
    }

    private mutating func quadratic(control: CGPoint, from base: CGPoint) throws(TachoError) {
        path.addQuadCurve(to: try point(from: base), control: control)
        quadraticControl = control
    }

    /// The ellipse is made a unit circle, where its centre lies on the chord's perpendicular.
    private mutating func arc(from base: CGPoint) throws(TachoError) {
        let radii = try point(from: .zero)
        let tilt = Angle.degrees(try number())
        let isLarge = try flag()
        let isClockwise = try flag()
        let end = try point(from: base)
        let ellipse = Transform(rotationAngle: tilt.radians).scaledBy(x: abs(radii.x), y: abs(radii.y))
        guard ellipse.isInvertible, end != current else { return path.addLine(to: end) }
        let first = current.applying(ellipse.inverted())
        let last = end.applying(ellipse.inverted())
        let chord = first.distance(to: last)
        let radius = max(1, chord / 2)
        let rise = max(radius * radius - chord * chord / 4, 0).squareRoot() * (isLarge == isClockwise ? -1 : 1)
        let across = CGPoint(x: (first.y - last.y) / chord, y: (last.x - first.x) / chord)
        let center = first.toward(last, 0.5).moved(across, by: rise)
        let shortSweep = 2 * asin(min(chord / 2 / radius, 1))
        var arc = Path()
        arc.addRelativeArc(
            center: center, radius: radius, startAngle: atan2(first.y - center.y, first.x - center.x),
            delta: (isLarge ? 2 * .pi - shortSweep : shortSweep) * (isClockwise ? 1 : -1))
        for case .curve(let control1, let control2, let point) in arc.applying(ellipse).elements {
            path.addCurve(to: point, control1: control1, control2: control2)
        }
        if path.currentPoint.map({ $0.distance(to: end) > 1e-6 }) == true { path.addLine(to: end) }
    }

    private mutating func point(from base: CGPoint) throws(TachoError) -> CGPoint {
        let x = try number()
        return CGPoint(x: base.x + x, y: base.y + (try number()))
    }

    private mutating func number() throws(TachoError) -> Double {
        skipSeparators()
        let start = index
        skip("+-")
        while skip("0123456789") {}
        if skip(".") { while skip("0123456789") {} }
        if skip("eE") {
            skip("+-")
            while skip("0123456789") {}
        }
        guard let number = Double(String(decoding: bytes[start..<index], as: UTF8.self)), number.isFinite else {
            index = start
            throw unexpected("a number")
        }
        return number
    }

    /// An arc's flags need no space after them.
    private mutating func flag() throws(TachoError) -> Bool {
        skipSeparators()
        guard skip("01") else { throw unexpected("0 or 1") }
        return bytes[index - 1] == UInt8(ascii: "1")
    }

    private mutating func skipSeparators() { while skip(" ,\t\n\r") {} }

    @discardableResult
    private mutating func skip(_ characters: String) -> Bool {
        guard index < bytes.count, characters.utf8.contains(bytes[index]) else { return false }
        index += 1
        return true
    }

    private func unexpected(_ wanted: String) -> TachoError {
        TachoError(index < bytes.count ? "needs \(wanted) at character \(index + 1)" : "ends where it needs \(wanted)")
    }
}
