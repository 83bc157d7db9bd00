import CSystem

/// A file in the making, in the folder where it will be published.
///
/// Where the file system can, it has no name until then, so that nothing stays however the process ends.
final class DraftFile {
    private struct Names {
        var paths: Set<String> = []
        var count: Int = 0

        mutating func next(in folder: String) -> String {
            count += 1
            return folder + DraftFile.prefix + String(count)
        }
    }

    /// Names are given under this lock, so that `abandonAll` cannot miss one.
    private static let names: Locked<Names> = Locked(Names())
    private static let prefix: String = ".tacho-\(getpid())-\(UInt32.random(in: 0...UInt32.max))-"
    /// A file with no name can be given one only through this folder.
    private static let descriptorFolder: String = "/proc/self/fd/"
    private static let canBeNameless: Bool = access(descriptorFolder, X_OK) == 0

    private(set) var descriptor: Int32 = -1
    private let target: String
    private var name: String?

    /// Makes any missing folders. `shownPath` is the output as the user named it.
    init(for target: String, shownPath: String) throws(TachoError) {
        self.target = target
        let folder = target.folderPart
        var code = create(in: folder)
        if code == ENOENT {
            try Self.makeFolders(folder)
            code = create(in: folder)
        }
        guard code != EACCES else {
            let shown = folder.isEmpty ? "the current folder" : "the folder \(folder)"
            throw TachoError(
                .file, "cannot write \(shownPath): no file may be made in \(shown)",
                hint: "make the folder writable; a file is replaced by a new one, so that a failure leaves it whole")
        }
        guard code == 0 else { throw .system("write", shownPath, code: code) }
    }

    deinit {
        if descriptor >= 0 { close(descriptor) }
        guard let name else { return }
        unlink(name.systemPath)
        Self.names.withLock { _ = $0.paths.remove(name) }
    }

    static func abandonAll(then end: () -> Void) {
        names.withLock { names in
            for path in names.paths { unlink(path.systemPath) }
            end()
        }
    }

    /// Takes the owner, group and mode of the file that it will replace, as far as the user may give them.
    func inherit(from old: stat) {
        let keepsOwner = fchown(descriptor, old.st_uid, old.st_gid) == 0
        if !keepsOwner { _ = fchown(descriptor, uid_t.max, old.st_gid) }
        fchmod(descriptor, old.st_mode & (keepsOwner ? 0o7777 : 0o777))
    }

    /// Puts the file under its real name in one step. Returns the system's error code, or 0.
    func publish() -> Int32 {
        if name == nil {
            let code = link(as: target)
            guard code == EEXIST else { return code }
            if case let code = takeTemporaryName(), code != 0 { return code }
        }
        // A network file system may report a failed write only now.
        let isClosed = close(descriptor) == 0
        descriptor = -1
        guard isClosed, let name, rename(name.systemPath, target.systemPath) == 0 else { return errno }
        Self.names.withLock { _ = $0.paths.remove(name) }
        self.name = nil
        return 0
    }

    private func create(in folder: String) -> Int32 {
        if Self.canBeNameless {
            descriptor = tacho_open_nameless((folder + ".").systemPath)
            if descriptor >= 0 { return 0 }
        }
        return withTemporaryName { path in
            descriptor = open(path.systemPath, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            return descriptor >= 0 ? 0 : errno
        }
    }

    private func takeTemporaryName() -> Int32 { withTemporaryName(link(as:)) }

    private func withTemporaryName(_ make: (String) -> Int32) -> Int32 {
        Self.names.withLock { names in
            let path = names.next(in: target.folderPart)
            if case let code = make(path), code != 0 { return code }
            names.paths.insert(path)
            name = path
            return 0
        }
    }

    private func link(as path: String) -> Int32 {
        let source = Self.descriptorFolder + String(descriptor)
        return linkat(AT_FDCWD, source, AT_FDCWD, path.systemPath, AT_SYMLINK_FOLLOW) == 0 ? 0 : errno
    }

    /// Not `FileManager`'s call, which takes only names in UTF-8.
    private static func makeFolders(_ folder: String) throws(TachoError) {
        let bytes = Array(folder.utf8)
        for end in bytes.indices.dropFirst() where bytes[end] == 0x2F {
            let parent = String(decoding: bytes[..<end], as: UTF8.self)
            guard mkdir(parent.systemPath, 0o777) == 0 || errno == EEXIST else {
                throw .system("make the folder", parent)
            }
        }
    }
}
