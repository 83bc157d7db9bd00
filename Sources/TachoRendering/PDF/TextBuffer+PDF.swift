extension TextBuffer {
    /// Adds the commands for an opaque fill or solid stroke, or returns false for anything else.
    ///
    /// They are relative to the shape's corner, so that equal cards are equal text, which compresses to almost nothing.
    mutating func addPDFCommands(for content: Mark.Content, transform: Transform) -> Bool {
        switch content {
        case .fill(let path, let rule, let color) where color.alpha == 1:
            begin(path.applying(transform), color: color, operator: " rg ")
            add(rule == .winding ? "f Q\n" : "f* Q\n")
        case .stroke(let path, let pen, let shape, let color)
        where color.alpha == 1 && pen.dashes.isEmpty && shape.keepsShape && transform.keepsShape:
            let width = pen.width * shape.scale * transform.scale
            guard width > 0.01 else { return false }
            begin(path.applying(transform), color: color, operator: " RG ") { settings in
                settings.add(width, decimals: 3)
                settings.add(" w ")
                settings.add(pen.miterLimit, decimals: 3)
                settings.add(" M [] 0 d ")
                settings.add(pen.cap == .butt ? "0 J " : pen.cap == .round ? "1 J " : "2 J ")
                settings.add(pen.join == .miter ? "0 j " : pen.join == .round ? "1 j " : "2 j ")
            }
            add("S Q\n")
        default: return false
        }
        return true
    }

    private mutating func begin(
        _ path: Path, color: Color, operator name: StaticString, settings: (inout TextBuffer) -> Void = { _ in }
    ) {
        let corner = CGPoint(x: path.bounds.minX, y: path.bounds.minY)
        add("q 1 0 0 1 ")
        addPoint(corner, from: .zero)
        add("cm ")
        add([color.red, color.green, color.blue], decimals: 4)
        add(name)
        settings(&self)
        for element in path.elements {
            switch element {
            case .move(let point):
                addPoint(point, from: corner)
                add("m ")
            case .line(let point):
                addPoint(point, from: corner)
                add("l ")
            case .curve(let first, let second, let end):
                addPoint(first, from: corner)
                addPoint(second, from: corner)
                addPoint(end, from: corner)
                add("c ")
            case .close: add("h ")
            }
        }
    }

    private mutating func addPoint(_ point: CGPoint, from origin: CGPoint) {
        add(point.x - origin.x, decimals: 3)
        add(" ")
        add(point.y - origin.y, decimals: 3)
        add(" ")
    }
}
