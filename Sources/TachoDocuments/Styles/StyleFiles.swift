/// Reads styles from their files, once for all the rows and tiles that name them.
enum StyleFiles {
    private struct Known {
        let style: any GaugeStyle
        /// The style's file and all that it names, as they were.
        let stamps: [(url: URL, stamp: String)]
    }

    /// The longest chain of files that extend one another.
    static let chainLimit: Int = 8

    @TaskLocal private static var chain: [FileIdentity] = []
    private static let known: Cache<String, Known> = Cache(.small)

    static func isFileName(_ name: String) -> Bool {
        name.contains("/") || [".yaml", ".yml", ".json"].contains(where: name.lowercased().hasSuffix)
    }

    /// Nil after reporting what is wrong.
    static func read(_ node: Node, isKnob: Bool, with reader: Reader) -> (any GaugeStyle)? {
        guard let url = reader.scalar(node, "a file's name", parse: { try reader.url(for: $0, at: node.place) }) else {
            return nil
        }
        let key = "\(isKnob) \(url.unresolvedPath) \(url.stamp)"
        var found = known[key]
        if found?.stamps.dropFirst().allSatisfy({ $0.url.stamp == $0.stamp }) != true {
            found = load(url, named: node, isKnob: isKnob, with: reader, key: key)
        }
        guard let found else { return nil }
        // No output may replace a file that a style is made of, whichever reading found it.
        for file in found.stamps.dropFirst() { _ = try? reader.url(for: file.url.unresolvedPath, at: node.place) }
        StyleScope.files?.withLock { $0 += found.stamps.map(\.url) }
        return found.style
    }

    private static func load(_ url: URL, named node: Node, isKnob: Bool, with reader: Reader, key: String) -> Known? {
        let identity = FileIdentity(path: url.unresolvedPath)
        if let identity, chain.contains(identity) {
            reader.report(
                at: node.place, "\(url.relativePath.quoted) extends itself", hint: "take one extends out of the circle")
            return nil
        }
        guard chain.count < chainLimit else {
            reader.report(at: node.place, "styles extend one another deeper than the limit of \(chainLimit)")
            return nil
        }
        guard let (root, folder) = parse(url, named: node, with: reader) else { return nil }
        let inner = Reader(folder: folder)
        let files = Locked([url])
        let style = $chain.withValue(chain + [identity].compactMap { $0 }) {
            StyleScope.$files.withValue(files) {
                // A whole document lends its style.
                inner.within(.key("style")) { StyleReader.read(root["style"] ?? root, isKnob: isKnob, with: inner) }
            }
        }
        reader.adopt(inner)
        guard let style else { return nil }
        let found = Known(style: style, stamps: files.withLock { $0 }.map { ($0, $0.stamp) })
        if inner.diagnostics.isEmpty { known.insert(found, for: key, bytes: 100 << 10) }
        return found
    }

    private static func parse(_ url: URL, named node: Node, with reader: Reader) -> (root: Node, folder: URL?)? {
        do {
            let input = try Input(contentsOf: url, format: url.pathExtension.lowercased() == "json" ? .json : .yaml)
            let (root, warnings) = try input.tree()
            reader.report(warnings)
            guard root.entries?.isEmpty == false else {
                reader.report(
                    at: node.place, "\(url.relativePath.quoted) holds no style",
                    hint: "start from \(setting: .styleSource, "dial")")
                return nil
            }
            return (root.keeping { $0 != "$schema" && $0 != "version" }, input.folder)
        } catch {
            for found in error.diagnostics {
                if found.place?.line == nil {
                    reader.report(at: node.place, found.problem.message, hint: found.problem.hint)
                } else {
                    reader.report(found)
                }
            }
            return nil
        }
    }
}

extension URL {
    /// A text that changes when the file does.
    var stamp: String {
        let attributes = try? FileManager.default.attributesOfItem(atPath: resolvingSymlinksInPath().path)
        let changed = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
        return "\(changed) \(attributes?[.size] ?? 0) \(attributes?[.systemFileNumber] ?? 0)"
    }
}
