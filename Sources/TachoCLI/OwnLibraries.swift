import TachoDocuments

/// Points the libraries of the self-contained folder, which `Packaging` makes, at the files that come with them.
///
/// They look where the system that built them had its files, unless the environment says otherwise.
enum OwnLibraries {
    /// Must run before any other thread starts. It does nothing for a command that uses the system's libraries.
    static func configure() {
        guard let command = realpath("/proc/self/exe", nil) else { return }
        defer { free(command) }
        let folder = String(systemPath: command).folderPart + "../libexec/tacho"
        guard access((folder + "/fonts.conf").systemPath, R_OK) == 0 else { return }
        setenv("FONTCONFIG_FILE", (folder + "/fonts.conf").systemPath, 0)
        setenv("LIBTHAI_DICTDIR", folder.systemPath, 0)
        // The system's plug-ins would bring a second GLib into the process.
        setenv("GDK_PIXBUF_MODULE_FILE", "/dev/null", 1)
        setenv("GIO_MODULE_DIR", "/dev/null", 1)
        unsetenv("GIO_EXTRA_MODULES")
        if let cache = cacheHome() { setenv("XDG_CACHE_HOME", cache.systemPath, 1) }
    }

    /// A folder in which Fontconfig can keep what it finds, or else each run would read every font again.
    private static func cacheHome() -> String? {
        let usual = variable("XDG_CACHE_HOME") ?? variable("HOME").map { $0 + "/.cache" }
        if let usual {
            mkdir(usual.systemPath, 0o700)
            if isOwnFolder(usual + "/tacho") { return usual }
        }
        let temporary = (variable("TMPDIR") ?? "/tmp") + "/tacho-\(geteuid())"
        return isOwnFolder(temporary) ? temporary : nil
    }

    /// Makes the folder if it is missing. One that another user made could hold anything.
    private static func isOwnFolder(_ name: String) -> Bool {
        let path = name.systemPath
        mkdir(path, 0o700)
        var status = stat()
        return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR && status.st_uid == geteuid()
            && access(path, W_OK) == 0
    }

    private static func variable(_ name: String) -> String? {
        getenv(name).flatMap { $0.pointee == 0 ? nil : String(systemPath: $0) }
    }
}
