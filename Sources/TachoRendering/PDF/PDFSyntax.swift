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

    /// Adds `text` as a string in PDF's syntax: in brackets if it is plain ASCII, and otherwise as UTF-16.
    mutating func add(pdfString text: String) {
        var plain = text.withoutControls
        let needsEscapes = plain.withUTF8 { bytes in
            bytes.contains {
                $0 > 126 || $0 == UInt8(ascii: "(") || $0 == UInt8(ascii: ")") || $0 == UInt8(ascii: "\\")
            }
        }
        add(needsEscapes ? "<FEFF" : "(")
        if needsEscapes { for unit in plain.utf16 { add(hex: unit) } } else { add(text: plain) }
        add(needsEscapes ? ">" : ")")
    }

    /// Adds `box` as an array, measured up from the foot of the page.
    mutating func add(pdfBox box: Bounds, pageHeight: CGFloat, decimals: Int) {
        add("[")
        add([box.minX, pageHeight - box.maxY, box.maxX, pageHeight - box.minY], decimals: decimals)
        add("]")
    }

    private mutating func addOperand(_ number: Double, decimals: Int = 3) {
        add(number, decimals: decimals)
        add(byte: UInt8(ascii: " "))
    }
}

extension String {
    var pdfString: String { TextBuffer.string { $0.add(pdfString: self) } }
}

extension Bounds {
    func pdfBox(pageHeight: CGFloat, decimals: Int = 3) -> String {
        TextBuffer.string { $0.add(pdfBox: self, pageHeight: pageHeight, decimals: decimals) }
    }
}

extension Transform {
    /// Between PDF's coordinates, which run upwards, and a picture's, either way.
    init(flippingHeight height: CGFloat) { self.init(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: height) }
}
