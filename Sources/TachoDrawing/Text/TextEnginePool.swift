import CPango

/// Lends text engines to callers, because a new font map costs more than a whole picture.
enum TextEnginePool {
    private struct State {
        var idle: [TextEngine] = []
        var files: [(path: String, family: String)] = []
        /// The system's fonts and `files`; nil while there are no files. Never changed once made, since engines on
        /// other threads read it.
        var config: OpaquePointer?
    }

    private static let state: Locked<State> = Locked(State())

    static func withEngine<Result>(_ body: (TextEngine) -> Result) -> Result {
        let engine = state.withLock { $0.idle.popLast() ?? TextEngine(config: $0.config, generation: $0.files.count) }
        defer { state.withLock { if engine.generation == $0.files.count { $0.idle.append(engine) } } }
        return body(engine)
    }

    /// Has the system's fonts found on another thread, which takes a quarter of a short run.
    static func prepare() {
        Thread.detachNewThread {
            state.withLock { state in
                if state.idle.isEmpty { state.idle = [TextEngine(config: state.config, generation: state.files.count)] }
            }
        }
    }

    private static let ownNames: Locked<[String: String]> = Locked([:])

    /// The name that a registered file has for itself.
    static func ownName(of family: String) -> String? { ownNames.withLock { $0[family] } }

    static func path(of family: String) -> String? { state.withLock { $0.files.first { $0.family == family }?.path } }

    static func register(fontFile url: URL) throws(TachoError) -> String {
        var status = stat()
        let given = url.unresolvedPath.systemPath
        guard stat(given, &status) == 0, access(given, R_OK) == 0, let real = realpath(given, nil) else {
            throw .system("read", url.relativePath)
        }
        let path = String(systemPath: real)
        free(real)
        // A name of its own, or an installed font of the same family could win over the file.
        let family = "file-" + stableHash(path.utf8)
        let isFont =
            status.st_mode & S_IFMT == S_IFREG
            && state.withLock { state in
                if state.files.contains(where: { $0.family == family }) { return true }
                let files = state.files + [(path, family)]
                guard let config = FcInitLoadConfigAndFonts() else { return false }
                guard files.map({ add($0, to: config) }).last == true else {
                    FcConfigDestroy(config)
                    return false
                }
                if let old = state.config { FcConfigDestroy(old) }
                state = State(files: files, config: config)
                return true
            }
        guard isFont else {
            throw TachoError(.file, "\(url.relativePath) is not a font", hint: "give a TrueType or OpenType file")
        }
        return family
    }

    private static func add(_ file: (path: String, family: String), to config: OpaquePointer) -> Bool {
        let before = FcConfigGetFonts(config, FcSetApplication)?.pointee.nfont ?? 0
        guard FcConfigAppFontAddFile(config, file.path.systemPath.map(FcChar8.init(truncatingIfNeeded:))) != 0,
            let fonts = FcConfigGetFonts(config, FcSetApplication)?.pointee
        else { return false }
        for index in Int(before)..<Int(fonts.nfont) {
            var name: UnsafeMutablePointer<FcChar8>?
            FcPatternGetString(fonts.fonts[index], FC_FAMILY, 0, &name)
            if let name { ownNames.withLock { $0[file.family] = String(cString: name) } }
            FcPatternDel(fonts.fonts[index], FC_FAMILY)
            FcPatternAddString(fonts.fonts[index], FC_FAMILY, file.family)
        }
        return fonts.nfont > before
    }
}
