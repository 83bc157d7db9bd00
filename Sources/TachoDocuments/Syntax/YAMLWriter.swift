import CYAML

/// Writes nodes as a person would, through libyaml: what is short stands on one line, and the rest in blocks.
final class YAMLWriter {
    /// The longest list or map that stands on one line.
    private static let widestLine: Int = 100
    /// What some reader of YAML takes for no text, unless it has quotes.
    private static let words: Set<String> = ["", "~", "null", "true", "false", "yes", "no", "on", "off", "<<", "="]

    private let emitter: UnsafeMutablePointer<yaml_emitter_t> = .allocate(capacity: 1)
    private var bytes: [UInt8] = []

    static func text(of root: Node) -> String {
        let writer = YAMLWriter()
        writer.emit { yaml_stream_start_event_initialize($0, YAML_UTF8_ENCODING) }
        writer.emit { yaml_document_start_event_initialize($0, nil, nil, nil, 1) }
        writer.write(root, mayFlow: false)
        writer.emit { yaml_document_end_event_initialize($0, 1) }
        writer.emit(yaml_stream_end_event_initialize)
        return String(decoding: writer.bytes, as: UTF8.self)
    }

    private init() {
        yaml_emitter_initialize(emitter)
        yaml_emitter_set_unicode(emitter, 1)
        yaml_emitter_set_width(emitter, -1)
        let append: @convention(c) (UnsafeMutableRawPointer?, UnsafeMutablePointer<UInt8>?, Int) -> Int32 = {
            writer, start, count in
            guard let writer else { return 0 }
            Unmanaged<YAMLWriter>.fromOpaque(writer).takeUnretainedValue().bytes += UnsafeBufferPointer(
                start: start, count: count)
            return 1
        }
        yaml_emitter_set_output(emitter, append, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        yaml_emitter_delete(emitter)
        emitter.deallocate()
    }

    /// Making an event fails only for bytes that are not UTF-8, which no string has.
    private func emit(_ make: (UnsafeMutablePointer<yaml_event_t>?) -> Int32) {
        var event = yaml_event_t()
        if make(&event) == 1 { yaml_emitter_emit(emitter, &event) }
    }

    private func write(_ node: Node, mayFlow: Bool = true) {
        let flows = mayFlow && Self.width(of: node) <= Self.widestLine
        switch node.content {
        case .null: write("null", isBare: true)
        case .text(let text): write(text, isBare: node.isBareNumber)
        case .list(let items):
            let style = flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE
            emit { yaml_sequence_start_event_initialize($0, nil, nil, 1, style) }
            for item in items { write(item) }
            emit(yaml_sequence_end_event_initialize)
        case .map(let entries):
            let style = flows ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE
            emit { yaml_mapping_start_event_initialize($0, nil, nil, 1, style) }
            for entry in entries {
                write(entry.key, isBare: false)
                write(entry.value)
            }
            emit(yaml_mapping_end_event_initialize)
        }
    }

    private func write(_ text: String, isBare: Bool) {
        let needsQuotes = !isBare && (Self.words.contains(text.lowercased()) || Double(text) != nil)
        // In quotes, a no-break space is never taken for indentation that was pasted.
        let style =
            needsQuotes || text.unicodeScalars.contains("\u{A0}")
            ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
            : text.utf8.contains(0x0A) ? YAML_LITERAL_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE
        var ended = Array(text.utf8) + [0]
        let length = Int32(ended.count - 1)
        emit { yaml_scalar_event_initialize($0, nil, nil, &ended, length, 1, 1, style) }
    }

    /// On one line.
    private static func width(of node: Node) -> Int {
        switch node.content {
        case .null: 4
        case .text(let text): text.utf8.contains(0x0A) ? widestLine : text.utf8.count
        case .list(let items): items.reduce(0) { $0 + width(of: $1) + 2 }
        case .map(let entries): entries.reduce(0) { $0 + $1.key.utf8.count + width(of: $1.value) + 4 }
        }
    }
}
