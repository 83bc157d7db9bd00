extension TextBuffer {
    /// Adds the commands that trace `path` after `transform`.
    mutating func addPDFPath(_ path: Path, transform: Transform) {
        for element in path.elements {
            switch element {
            case .move(let point):
                addPDFPoint(point.applying(transform))
                add("m ")
            case .line(let point):
                addPDFPoint(point.applying(transform))
                add("l ")
            case .curve(let first, let second, let end):
                addPDFPoint(first.applying(transform))
                addPDFPoint(second.applying(transform))
                addPDFPoint(end.applying(transform))
                add("c ")
            case .close: add("h ")
            }
        }
    }

    mutating func addPDFPoint(_ point: CGPoint) {
        addOperand(point.x)
        addOperand(point.y)
    }

    mutating func addPDFColor(_ color: Color) {
        addOperand(color.red, decimals: 4)
        addOperand(color.green, decimals: 4)
        addOperand(color.blue, decimals: 4)
    }

    mutating func addPDFMatrix(_ transform: Transform, decimals: Int) {
        addOperand(transform.a, decimals: decimals)
        addOperand(transform.b, decimals: decimals)
        addOperand(transform.c, decimals: decimals)
        addOperand(transform.d, decimals: decimals)
        addPDFPoint(CGPoint(x: transform.tx, y: transform.ty))
    }

    /// Adds the commands for those of the pen's settings that are not PDF's defaults. `scale` takes it to the page.
    mutating func addPDFPen(_ pen: Pen, scale: CGFloat) {
        addOperand(pen.width * scale)
        add("w ")
        if pen.cap != .butt { add(pen.cap == .round ? "1 J " : "2 J ") }
        if pen.join != .miter { add(pen.join == .round ? "1 j " : "2 j ") }
        if pen.miterLimit != Pen().miterLimit {
            addOperand(pen.miterLimit.clamped(1, 10_000))
            add("M ")
        }
        guard !pen.dashes.isEmpty else { return }
        add("[")
        add(pen.dashes.map { $0 * scale }, decimals: 3)
        add("] ")
        addOperand((pen.dashPhase * scale).clamped(0, 2 * scale * pen.dashes.reduce(0, +)))
        add("d ")
    }

    /// Adds four hexadecimal digits.
    mutating func add(hex unit: UInt16) {
        for shift in stride(from: 12, through: 0, by: -4) {
            let digit = UInt8(unit >> shift & 15)
            add(byte: digit < 10 ? 0x30 + digit : 0x37 + digit)
        }
    }

    private mutating func addOperand(_ number: Double, decimals: Int = 3) {
        add(number, decimals: decimals)
        add(byte: 0x20)
    }
}

extension String {
    /// The text as a string in PDF's syntax.
    var pdfString: String {
        let plain = withoutControls
        guard plain.utf8.contains(where: { $0 > 126 || $0 == 0x28 || $0 == 0x29 || $0 == 0x5C }) else {
            return "(" + plain + ")"
        }
        var hex = TextBuffer()
        hex.add("<FEFF")
        for unit in plain.utf16 { hex.add(hex: unit) }
        hex.add(">")
        return hex.string
    }
}

extension Bounds {
    /// The box as a PDF array, measured up from the foot of the page.
    func pdfBox(pageHeight: CGFloat, decimals: Int = 3) -> String {
        "[" + TextBuffer.numbers([minX, pageHeight - maxY, maxX, pageHeight - minY], decimals: decimals) + "]"
    }
}

extension Transform {
    /// Between PDF's coordinates, which run upwards, and a picture's, either way.
    init(flippingHeight height: CGFloat) { self.init(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: height) }
}
