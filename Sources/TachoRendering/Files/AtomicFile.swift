/// An output that appears whole or not at all: nothing has its name until `commit`.
///
/// A pipe, a device or an open descriptor takes its bytes as they come, unless they are held.
package final class AtomicFile: ByteSink {
    private let path: String
    private let inputs: Set<FileIdentity>
    private let isOneOfMany: Bool
    private var destination: Destination?
    private var held: HeldBytes?
    private var sink: DescriptorSink?
    private var draft: DraftFile?
    private var stream: Int32 = -1

    /// Nothing is created until the first write. The file refuses to replace any of `inputs`.
    ///
    /// - Parameters:
    ///   - holdsBytes: Whether nothing at all is to happen before `commit`: no folder is made, and no pipe is written.
    ///   - isOneOfMany: Leaves out the sync before an older file is replaced, which costs more than drawing does.
    package init(path: String, inputs: Set<FileIdentity> = [], holdsBytes: Bool = false, isOneOfMany: Bool = false) {
        self.path = path
        self.inputs = inputs
        self.isOneOfMany = isOneOfMany
        held = holdsBytes ? HeldBytes() : nil
    }

    convenience init(url: URL, isOneOfMany: Bool = false) throws(TachoError) {
        guard url.isFileURL else { throw TachoError(.file, "cannot write \(url): it is not a file URL") }
        self.init(path: url.unresolvedPath, isOneOfMany: isOneOfMany)
    }

    deinit { if stream >= 0 { close(stream) } }

    package static func standardOutput(holdsBytes: Bool = false) -> AtomicFile {
        let file = AtomicFile(path: "standard output", holdsBytes: holdsBytes)
        file.destination = .descriptor(STDOUT_FILENO)
        return file
    }

    /// Removes every unfinished file, and calls `end`, which ends the process, before another can be begun.
    package static func abandonAll(then end: () -> Void) { DraftFile.abandonAll(then: end) }

    /// Whether the bytes would go to a terminal that the process has open.
    package var isTerminal: Bool {
        guard case .descriptor(let number)? = destination ?? (try? Destination(path: path)) else { return false }
        return isatty(number) != 0
    }

    package func format(unless given: OutputFormat?) throws(TachoError) -> OutputFormat {
        if let given { given } else { try OutputFormat(forPath: path) }
    }

    package func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError) {
        if let held { try held.write(bytes) } else { try openedSink().write(bytes) }
    }

    package func commit() throws(TachoError) {
        let sink = try openedSink()
        try held?.send(to: sink)
        held = nil
        guard let draft else { return }
        if case .oldFile(_, let status) = destination {
            draft.inherit(from: status)
            // Or a power cut could leave the new name on a file whose bytes never reached the disk.
            guard isOneOfMany || fsync(draft.descriptor) == 0 || errno == EINVAL else { throw .system("write", path) }
        }
        if case let code = draft.publish(), code != 0 { throw .system("write", path, code: code) }
        self.draft = nil
    }

    private func openedSink() throws(TachoError) -> DescriptorSink {
        if let sink { return sink }
        let destination = if let destination { destination } else { try Destination(path: path) }
        self.destination = destination
        let opened = DescriptorSink(descriptor: try descriptor(for: destination), name: path)
        sink = opened
        return opened
    }

    private func descriptor(for destination: Destination) throws(TachoError) -> Int32 {
        switch destination {
        case .descriptor(let number): return number
        case .stream:
            stream = open(path.systemPath, O_WRONLY | O_CLOEXEC)
            guard stream >= 0 else { throw .system("write", path) }
            return stream
        case .newFile(let target): return try beginDraft(for: target).descriptor
        case .oldFile(let target, let status):
            guard !inputs.contains(FileIdentity(status)) else {
                throw TachoError(
                    .file, "cannot write \(path): it is one of the inputs", hint: "choose another name for the output")
            }
            guard access(target.systemPath, W_OK) == 0 else { throw .system("write", path) }
            let draft = try beginDraft(for: target)
            // A private file's new bytes must not be readable meanwhile.
            fchmod(draft.descriptor, status.st_mode & 0o777)
            return draft.descriptor
        }
    }

    private func beginDraft(for target: String) throws(TachoError) -> DraftFile {
        let made = try DraftFile(for: target, shownPath: path)
        draft = made
        return made
    }
}
