import TachoDocuments

extension Arguments {
    private static let serverVariable: String = "TACHO_PROMETHEUS"
    private static let headerFileLimit: Int = 1 << 20

    /// The values of `--var`, by name.
    func variables() throws(DocumentError) -> [String: [String]] {
        var values: [String: [String]] = [:]
        for (option, text) in flags where option == Flags.variable.option {
            let (name, value) = try Self.pair(text, for: option)
            if values[name]?.contains(value) != true { values[name, default: []].append(value) }
        }
        return values
    }

    /// The lines of `--http-header`, and of the files that it names. No message repeats one.
    func headers() throws(DocumentError) -> [String] {
        let option = Flags.header.option
        var headers: [String] = []
        for text in flags.filter({ $0.option == option }).map(\.value) {
            headers += text.hasPrefix("@") ? try lines(ofFile: String(text.dropFirst())) : [text]
        }
        do throws(TachoError) {
            for header in headers { _ = try PrometheusServer.field(header) }
        } catch {
            throw .usage(error.message, hint: error.hint, flag: option)
        }
        return headers
    }

    /// The address that the flag gives, or else the environment.
    var serverAddress: String? {
        text(of: Flags.prometheus.option)
            ?? ProcessInfo.processInfo.environment[Self.serverVariable].flatMap { $0.isEmpty ? nil : $0 }
    }

    func server(headers: [String]) throws(DocumentError) -> PrometheusServer? {
        let option = Flags.prometheus.option
        guard let address = serverAddress else { return nil }
        var server: PrometheusServer
        do { server = try PrometheusServer(address, headers: headers) } catch {
            let place = Place(source: has(option) ? option.spelling : Self.serverVariable, isOverride: true)
            throw DocumentError([Diagnostic(error, at: place)])
        }
        server.timeout = try value(Flags.timeout) ?? server.timeout
        return server
    }

    private func lines(ofFile path: String) throws(DocumentError) -> [String] {
        guard let file = FileHandle(forReadingAtPath: path) else { throw DocumentError(.system("read", path)) }
        defer { try? file.close() }
        let bytes = (try? file.read(upToCount: Self.headerFileLimit + 1)) ?? Data()
        let lines = String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline).map(\.trimmed)
            .filter { !$0.isEmpty }
        guard bytes.count <= Self.headerFileLimit, !lines.isEmpty else {
            throw .usage("\(path.quoted) must hold a header on each line, and at most 1 MB", flag: Flags.header.option)
        }
        return lines
    }
}
