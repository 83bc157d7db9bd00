/// What an output's path leads to, once its links are followed.
enum Destination {
    /// A file that the process has open, such as `/dev/stdout`. Opening it again would lose its place and its mode.
    case descriptor(Int32)
    /// A pipe or device, which cannot be replaced, only written to.
    case stream
    case newFile(path: String)
    case oldFile(path: String, status: stat)

    private static let linkLimit: Int = 40

    init(path: String) throws(TachoError) {
        guard !path.utf8.contains(0) else { throw .system("write", path.quoted, code: EINVAL) }
        var target = path
        for _ in 0...Self.linkLimit {
            if let number = Self.descriptor(at: target) {
                self = .descriptor(number)
                return
            }
            var status = stat()
            guard lstat(target.systemPath, &status) == 0 else {
                guard errno == ENOENT else { throw .system("write", path) }
                // A link under /proc can lead to a pipe, which has no name.
                self = target != path && FileIdentity(path: path) != nil ? .stream : .newFile(path: target)
                return
            }
            guard status.st_mode & S_IFMT == S_IFLNK else {
                self = status.st_mode & S_IFMT == S_IFREG ? .oldFile(path: target, status: status) : .stream
                return
            }
            target = try Self.follow(target)
        }
        throw .system("write", path, code: ELOOP)
    }

    private static func descriptor(at path: String) -> Int32? {
        guard let last = path.utf8.last, (0x30...0x39).contains(last) else { return nil }
        let folder = path.folderPart
        guard let number = Int32(String(decoding: path.utf8.dropFirst(folder.utf8.count), as: UTF8.self)),
            let descriptors = FileIdentity(path: "/dev/fd"), FileIdentity(path: folder + ".") == descriptors
        else { return nil }
        return number
    }

    private static func follow(_ link: String) throws(TachoError) -> String {
        var bytes = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
        guard readlink(link.systemPath, &bytes, Int(PATH_MAX)) > 0 else { throw .system("write", link) }
        let target = String(systemPath: bytes)
        return target.utf8.first == 0x2F ? target : link.folderPart + target
    }
}
