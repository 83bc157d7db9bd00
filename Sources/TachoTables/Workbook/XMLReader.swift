import CExpat

enum XMLEvent {
    case start(XMLName, XMLAttributes)
    case text(Bytes)
    case end(XMLName)
}

/// The name of an element or attribute, without its prefix. It is lent for the length of an event.
struct XMLName {
    private let name: UnsafePointer<CChar>

    init(_ qualified: UnsafePointer<CChar>) {
        name = strchr(qualified, Int32(UInt8.colon)).map { UnsafePointer($0 + 1) } ?? qualified
    }

    static func ~= (pattern: StaticString, name: XMLName) -> Bool {
        let wanted = UnsafeRawPointer(pattern.utf8Start).assumingMemoryBound(to: CChar.self)
        return wanted.pointee == name.name.pointee && strcmp(wanted, name.name) == 0
    }
}

struct XMLAttributes {
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>

    subscript(name: StaticString) -> String? {
        var pair = pairs
        while let key = pair[0], let value = pair[1] {
            if name ~= XMLName(key) { return String(cString: value) }
            pair += 2
        }
        return nil
    }
}

/// Turns expat's callbacks into events.
final class XMLReader {
    private let parser: XML_Parser? = XML_ParserCreate(nil)
    private let handle: (XMLEvent) throws(DocumentError) -> Void
    private var failure: DocumentError?
    private var refusal: String?
    private var depth: Int = 0
    private(set) var bytesSinceEvent: Int = 0

    init(_ handle: @escaping (XMLEvent) throws(DocumentError) -> Void) {
        self.handle = handle
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { reader, name, pairs in
            guard let name, let pairs else { return }
            XMLReader.of(reader)?.send(.start(XMLName(name), XMLAttributes(pairs: pairs)), deeperBy: 1)
        }
        XML_SetEndElementHandler(parser) { reader, name in
            if let name { XMLReader.of(reader)?.send(.end(XMLName(name)), deeperBy: -1) }
        }
        XML_SetCharacterDataHandler(parser) { reader, text, length in
            let start = UnsafeRawPointer(text)?.assumingMemoryBound(to: UInt8.self)
            XMLReader.of(reader)?.send(.text(Bytes(start: start, count: Int(length))), deeperBy: 0)
        }
        // No workbook has one, and its entities could grow without bound.
        XML_SetStartDoctypeDeclHandler(parser) { reader, _, _, _, _ in XMLReader.of(reader)?.refuse("it has a DOCTYPE")
        }
    }

    deinit { XML_ParserFree(parser) }

    private static func of(_ pointer: UnsafeMutableRawPointer?) -> XMLReader? {
        pointer.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
    }

    /// Returns what is wrong with the XML, if anything. A count of 0 ends it.
    func read(_ chunk: [CChar], count: Int) throws(DocumentError) -> String? {
        bytesSinceEvent += count
        let status = XML_Parse(parser, chunk, Int32(count), count == 0 ? 1 : 0)
        if let failure { throw failure }
        return status == XML_STATUS_OK ? nil : refusal ?? String(cString: XML_ErrorString(XML_GetErrorCode(parser)))
    }

    private func send(_ event: XMLEvent, deeperBy step: Int) {
        guard failure == nil else { return }
        bytesSinceEvent = 0
        depth += step
        guard depth <= Node.depthLimit else { return refuse("it is nested too deeply") }
        do { try handle(event) } catch {
            failure = error
            XML_StopParser(parser, 0)
        }
    }

    private func refuse(_ reason: String) {
        refusal = reason
        XML_StopParser(parser, 0)
    }
}
