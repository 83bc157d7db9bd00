/// A system library that is loaded when it is first needed, because linking it would slow every start.
package struct LateLibrary: @unchecked Sendable {
    private let handle: UnsafeMutableRawPointer
    private let name: String

    /// `versions` are those of the binary interface, newest first. `purpose` ends the sentence "… is needed to".
    package init(_ name: String, versions: [Int], purpose: String, package: String) throws(TachoError) {
        #if os(macOS)
            let files = ["", "/opt/homebrew/lib/", "/usr/local/lib/"].flatMap { folder in
                versions.map { "\(folder)\(name).\($0).dylib" }
            }
        #else
            let files = versions.map { "\(name).so.\($0)" }
        #endif
        guard let handle = files.lazy.compactMap({ dlopen($0, RTLD_LAZY | RTLD_LOCAL) }).first else {
            throw TachoError(
                .rendering, "\(name) is needed to \(purpose), and is not installed",
                hint: "install the package \(package)")
        }
        self.handle = handle
        self.name = name
    }

    /// The function called `symbol`, whose type must be `@convention(c)` and match the library's header.
    package func function<Signature>(_ symbol: String) throws(TachoError) -> Signature {
        guard let address = dlsym(handle, symbol) else {
            throw TachoError(.rendering, "the installed \(name) is too old: it has no \(symbol)")
        }
        return unsafeBitCast(address, to: Signature.self)
    }
}
