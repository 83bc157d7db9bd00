/// The coordinates of one picture in an SVG, and how exactly they must be written.
struct SVGSpace {
    /// What can be seen.
    let viewport: Bounds
    let pixelsPerUnit: CGFloat
    /// Enough for a twentieth of a pixel.
    let decimals: Int
    /// To the root's coordinates.
    var toRoot: Transform = .identity
    /// Whether only the marks' shape counts, as in a shadow or mask. A search is not to find its text.
    var isOnlyShape: Bool = false

    init(viewport: Bounds, pixelsPerUnit: CGFloat) {
        self.viewport = viewport
        self.pixelsPerUnit = pixelsPerUnit
        decimals = Int(log10(20 * pixelsPerUnit).rounded(.up).clamped(0, 9))
    }

    /// The space of a picture that `placement` puts in this one.
    func entering(_ placement: Transform, viewport own: Bounds? = nil) -> SVGSpace {
        var inner = SVGSpace(
            viewport: own ?? viewport.applying(placement.inverted()),
            pixelsPerUnit: pixelsPerUnit * placement.largestScale)
        inner.toRoot = placement.concatenating(toRoot)
        inner.isOnlyShape = isOnlyShape
        return inner
    }

    /// `path` within the numbers that readers can hold. For a stroke, `reach` is how far its ink spreads.
    func confining(_ path: Path, reach: CGFloat? = nil) -> Path {
        if viewport.grown(by: 20_000 / pixelsPerUnit).contains(path.bounds) { return path }
        return path.confined(to: viewport.grown(by: 16 / pixelsPerUnit + (reach ?? 0)), closingSubpaths: reach == nil)
    }
}

extension TextBuffer {
    /// Adds path data in relative steps. They are taken between rounded points, so that errors do not add up.
    mutating func add(_ path: Path, decimals: Int) {
        var pen = SIMD2<Int>.zero
        var start = pen
        var lastCommand: UInt8 = 0
        var previous = 0
        let one = Self.units(1, decimals: decimals)
        func place(_ point: CGPoint) -> SIMD2<Int> {
            SIMD2(Self.units(point.x, decimals: decimals), Self.units(point.y, decimals: decimals))
        }
        func command(_ letter: Unicode.Scalar, _ first: Int) {
            let byte = UInt8(ascii: letter)
            if byte == lastCommand { return number(first) }
            add(byte: byte)
            add(units: first, decimals: decimals)
            // Numbers that follow those of a move are a line's.
            lastCommand = letter == "m" ? UInt8(ascii: "l") : byte
            previous = first
        }
        func number(_ units: Int) {
            // A second point, like a minus, begins a new number by itself.
            let followsFraction = previous % one != 0 && units > 0 && units < one
            if units >= 0, !followsFraction { add(byte: 0x20) }
            add(units: units, decimals: decimals)
            previous = units
        }
        // The first control point that `s` stands for: the last of the curve before, mirrored.
        var nextTangent: SIMD2<Int>?
        for element in path.elements {
            let tangent = nextTangent.take()
            switch element {
            case .move(let point):
                start = place(point)
                command("m", start.x - pen.x)
                number(start.y - pen.y)
                pen = start
            case .line(let point):
                let step = place(point) &- pen
                command(step.y == 0 ? "h" : step.x == 0 ? "v" : "l", step.x == 0 ? step.y : step.x)
                if step.x != 0, step.y != 0 { number(step.y) }
                pen &+= step
            case .curve(let control1, let control2, let point):
                let first = place(control1) &- pen
                let second = place(control2) &- pen
                let step = place(point) &- pen
                if first == tangent {
                    command("s", second.x)
                } else {
                    command("c", first.x)
                    number(first.y)
                    number(second.x)
                }
                nextTangent = step &- second
                number(second.y)
                number(step.x)
                number(step.y)
                pen &+= step
            case .close:
                add(byte: UInt8(ascii: "z"))
                lastCommand = 0
                pen = start
            }
        }
    }

    /// Adds path data for two half circles, which run as those of `Path(ellipseIn:)` do.
    mutating func add(circleIn box: Bounds, decimals: Int) {
        let radius = Self.units(box.width / 2, decimals: decimals)
        add("M")
        add([box.maxX, (box.minY + box.maxY) / 2], decimals: decimals)
        for step in [-2 * radius, 2 * radius] {
            add("a")
            add(units: radius, decimals: decimals)
            add(" ")
            add(units: radius, decimals: decimals)
            add(" 0 0 1 ")
            add(units: step, decimals: decimals)
            add(" 0")
        }
        add("z")
    }

    /// Adds ` name="number"`.
    mutating func add(attribute name: StaticString, _ number: Double, decimals: Int) {
        add(" ")
        add(name)
        add("=\"")
        add(number, decimals: decimals)
        add("\"")
    }

    /// Adds the attribute, unless the transform changes nothing. `decimals` is for its translation.
    mutating func add(attribute name: StaticString = "transform", _ transform: Transform, decimals: Int) {
        guard transform != .identity else { return }
        add(" ")
        add(name)
        if transform.withoutTranslation == .identity {
            add("=\"translate(")
        } else {
            add("=\"matrix(")
            let places = Int((5 - log10(transform.largestScale)).clamped(0, 9))
            add([transform.a, transform.b, transform.c, transform.d], decimals: places)
            add(" ")
        }
        add([transform.tx, transform.ty], decimals: decimals)
        add(")\"")
    }

    /// Adds a colour as `#rrggbb`, without its alpha.
    mutating func add(_ color: Color) {
        let rgb = color.rgb
        add(byte: 0x23)
        for shift in stride(from: 20, through: 0, by: -4) {
            let digit = UInt8(rgb >> shift & 15)
            add(byte: digit + (digit < 10 ? 0x30 : 0x57))
        }
    }
}

extension Path {
    /// False for a circle, and for separate straight lines such as ticks, which need no word on how lines are joined.
    var hasCorners: Bool {
        let areSeparateLines = elements.enumerated().allSatisfy { index, element in
            switch element {
            case .move: index % 2 == 0
            case .line: index % 2 == 1
            default: false
            }
        }
        return !areSeparateLines && !isCircle
    }

    /// Whether it is a whole circle and nothing else, as `Path(ellipseIn:)` makes one.
    var isCircle: Bool {
        let tolerance = bounds.width * 1e-9
        guard elements.count == 10, abs(bounds.width - bounds.height) <= tolerance else { return false }
        return zip(elements, Path(ellipseIn: bounds.rect).elements).allSatisfy { pair in
            switch pair {
            case (.move(let own), .move(let ideal)): own.distance(to: ideal) <= tolerance
            case (.curve(let own, _, let end), .curve(let ideal, _, let idealEnd)):
                own.distance(to: ideal) + end.distance(to: idealEnd) <= tolerance
            default: pair.0 == pair.1
            }
        }
    }
}
