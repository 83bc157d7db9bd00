/// A file that appears whole or not at all: it is written under a temporary name, which `commit` renames.
package final class AtomicFile: ByteSink {
    private struct Temporaries {
        var paths: Set<String> = []
        var count: Int = 0
    }

    private static let temporaries: Locked<Temporaries> = Locked(Temporaries())
    private static let prefix: String = ".tacho-\(getpid())-\(UInt32.random(in: 0...UInt32.max))-"

    private let path: String
    private let inputs: Set<FileIdentity>
    private var descriptor: Int32 = -1
    private var rename: (from: String, to: String)?

    /// Nothing is created until the first write. The file refuses to replace any of `inputs`.
    package init(path: String, inputs: Set<FileIdentity> = []) { (self.path, self.inputs) = (path, inputs) }

    convenience init(url: URL) throws(TachoError) {
        guard url.isFileURL else { throw TachoError(.file, "cannot write \(url): it is not a file URL") }
        self.init(path: url.path)
    }

    deinit {
        if descriptor >= 0 { close(descriptor) }
        guard let temporary = rename?.from else { return }
        unlink(temporary)
        Self.temporaries.withLock { _ = $0.paths.remove(temporary) }
    }

    /// Removes every unfinished file, and calls `end`, which ends the process, before another can be begun.
    package static func abandonAll(then end: () -> Void) {
        temporaries.withLock { temporaries in
            for path in temporaries.paths { unlink(path) }
            end()
        }
    }

    package func format(unless given: OutputFormat?) throws(TachoError) -> OutputFormat {
        if let given { given } else { try OutputFormat(forPath: path) }
    }

    package func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError) {
        if descriptor < 0 { try begin() }
        try DescriptorSink(descriptor: descriptor, name: path).write(bytes)
    }

    package func commit() throws(TachoError) {
        if descriptor < 0 { try begin() }
        let isClosed = close(descriptor) == 0
        descriptor = -1
        guard isClosed else { throw .system("write", path) }
        guard let names = rename else { return }
        guard Foundation.rename(names.from, names.to) == 0 else { throw .system("write", path) }
        Self.temporaries.withLock { _ = $0.paths.remove(names.from) }
        rename = nil
    }

    private func begin() throws(TachoError) {
        guard !path.utf8.contains(0) else { throw .system("write", path.quoted, code: EINVAL) }
        var status = stat()
        guard stat(path, &status) == 0 else { return try createTemporary(for: path) }
        guard status.st_mode & S_IFMT == S_IFREG else {
            // A pipe or device cannot be replaced, only written to.
            descriptor = open(path, O_WRONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw .system("write", path) }
            return
        }
        guard !inputs.contains(FileIdentity(status)) else {
            throw TachoError(
                .file, "cannot write \(path): it is one of the inputs", hint: "choose another name for the output")
        }
        guard access(path, W_OK) == 0, let target = realpath(path, nil) else { throw .system("write", path) }
        defer { free(target) }
        try createTemporary(for: String(cString: target))
        fchmod(descriptor, status.st_mode & 0o777)
    }

    private func createTemporary(for target: String) throws(TachoError) {
        let folder = target.utf8.lastIndex(of: 0x2F).map { String(decoding: target.utf8[...$0], as: UTF8.self) } ?? ""
        var code = tryTemporary(in: folder, for: target)
        if code == ENOENT {
            let bytes = Array(folder.utf8)
            for end in bytes.indices.dropFirst() where bytes[end] == 0x2F {
                let parent = String(decoding: bytes[..<end], as: UTF8.self)
                guard mkdir(parent, 0o777) == 0 || errno == EEXIST else { throw .system("make the folder", parent) }
            }
            code = tryTemporary(in: folder, for: target)
        }
        guard code == 0 else { throw .system("write", path, code: code) }
    }

    /// Returns the system's error code, or 0. The file is made under the lock so that `abandonAll` cannot miss it.
    private func tryTemporary(in folder: String, for target: String) -> Int32 {
        Self.temporaries.withLock { temporaries in
            temporaries.count += 1
            let temporary = folder + Self.prefix + String(temporaries.count)
            descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            guard descriptor >= 0 else { return errno }
            temporaries.paths.insert(temporary)
            rename = (temporary, target)
            return 0
        }
    }
}
