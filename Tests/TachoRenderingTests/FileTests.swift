import TestSupport
import Testing

struct FileTests {
    private let work: Workspace

    init() throws { work = try Workspace() }

    private func write(_ text: String, to name: String) throws(TachoError) {
        let file = AtomicFile(path: work.folder.path + "/" + name)
        try file.write(Array(text.utf8))
        try file.commit()
    }

    @Test(arguments: ["/dev/stdout >>p.html", "/dev/fd/7 7>>p.html", "link >>p.html"])
    func anOpenDescriptorIsWrittenWhereItStands(output: String) throws {
        try work.run("echo keep >p.html; ln -s /dev/stdout link; tacho gauge 5 --format svg -o \(output)")
        #expect(try work.run("head -c 9 p.html") == "keep\n<svg")
    }

    @Test func aDanglingLinkGetsItsTarget() throws {
        try work.run("mkdir a; ln -s ../b/second a/first; mkdir b; ln -s new/target b/second")
        try write("made", to: "a/first")
        #expect(try work.run("test -L a/first; test -L b/second; cat b/new/target") == "made")
    }

    @Test func aLoopOfLinksIsAnError() throws {
        try work.run("ln -s a b; ln -s b a")
        #expect(throws: TachoError.self) { try write("x", to: "a") }
        try work.run("test -L a; test -L b")
    }

    @Test func aReplacedFileKeepsItsOwnerAndMode() throws {
        try work.run("echo old >f; chmod 640 f" + (geteuid() == 0 ? "; chown 1234:4321 f" : ""))
        let before = try work.run("stat -c '%u %g %a' f")
        try write("new", to: "f")
        #expect(try work.run("stat -c '%u %g %a' f; cat f") == before + "new")
    }

    @Test func aFolderThatCannotBeWrittenIsNamed() throws {
        try work.run("mkdir shut; echo old >shut/f.svg; chmod 666 shut/f.svg; chmod 555 shut")
        // Root may write anywhere, until it gives that right up.
        let launcher = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : ""
        let result = try work.shell(launcher + "tacho gauge 5 -o shut/f.svg; chmod 755 shut")
        #expect(result.errors.contains("no file may be made in the folder shut/"))
        #expect(try work.run("cat shut/f.svg") == "old\n")
    }

    @Test func anUnfinishedFileHasNoName() throws {
        let file = AtomicFile(path: work["f"].path)
        try file.write([1, 2, 3])
        #expect(work.names().isEmpty)
        try file.commit()
        #expect(work.names() == ["f"])
    }

    @Test(arguments: [3, 40 << 20]) func heldBytesReachADescriptorOnlyOnCommit(count: Int) throws {
        try work.write("", to: "f")
        let handle = try FileHandle(forWritingTo: work["f"])
        let file = AtomicFile(path: "/dev/fd/\(handle.fileDescriptor)", holdsBytes: true)
        try file.write([UInt8](repeating: 1, count: count))
        try file.write([2])
        #expect(try Data(contentsOf: work["f"]).isEmpty)
        try file.commit()
        #expect(try Data(contentsOf: work["f"]) == Data(repeating: 1, count: count) + [2])
        try handle.close()
    }

    @Test func heldBytesMakeNoFolder() throws {
        try AtomicFile(path: work["new/f"].path, holdsBytes: true).write([1])
        #expect(work.names().isEmpty)
    }

    @Test func aNameNeedNotBeUTF8() throws {
        let bytes = Array("caf".utf8) + [0xE9, 0x2F, 0xFF] + Array("ü.txt".utf8) + [0]
        try write("made", to: String(systemPath: bytes.map(CChar.init(truncatingIfNeeded:))))
        #expect(try work.run(#"cat $'caf\xe9/\xffü.txt'"#) == "made")
    }

    @Test func dotsAfterALinkLeadWhereTheSystemTakesThem() throws {
        try work.run("mkdir -p real/inner; ln -s real/inner p")
        let base = URL(fileURLWithPath: work.folder.path, isDirectory: true)
        try Gauge(value: 1).write(to: URL(fileURLWithPath: "p/../g.png", relativeTo: base))
        #expect(work.names(in: "real") == ["g.png", "inner"])
        _ = try Image(contentsOf: URL(fileURLWithPath: "p/../g.png", relativeTo: base))
    }

    @Test func aClosedPipeCanBeToldFromOtherFailures() {
        #expect(TachoError.system("write", "f", code: EPIPE).isClosedPipe)
        #expect(!TachoError.system("write", "f", code: ENOSPC).isClosedPipe)
    }
}
