import TestSupport
import Testing

/// Nothing is lost, and nothing is left behind.
@Suite struct SafetyTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    @Test(arguments: ["{img}", "{stem}.png"]) func noOutputReplacesAnyRowsInput(image: String) throws {
        try space.write("tiles: [{image: '\(image)'}]", to: "a.yaml")
        try space.write("n,img,stem\nb,a.png,a\nc,b.png,b", to: "t.csv")
        try space.run("tacho gauge 1 --size 8 -o a.png; tacho gauge 2 --size 9 -o b.png; cp b.png kept")
        let result = try space.shell("tacho render a.yaml --data t.csv -o '{n}.png' -j1")
        #expect(result.status == 1 && result.errors.contains("one of the inputs"))
        try space.run("cmp b.png kept")
    }

    @Test func noOutputReplacesATableThatIsNotRead() throws {
        try space.write("value\n1", to: "a.svg")
        try space.write("value\n2", to: "b.csv")
        try space.write("label: A", to: "g.yaml")
        let result = try space.shell("tacho render g.yaml --data a.svg --data b.csv -o a.svg")
        #expect(result.status != 0 && result.errors.contains("one of the inputs"))
    }

    @Test(arguments: ["{ title }", "{Title} {title }"]) func aTitleMayNameItself(title: String) throws {
        try space.write("label,value\nA,1", to: "t.csv")
        #expect(try space.shell("tacho render t.csv --title '\(title)' -o a.svg").status == 0)
    }

    @Test func aBadGroupFailsAlone() throws {
        try space.write("site,value\na,1\nb,x\nc,3", to: "t.csv")
        #expect(try space.shell("tacho render t.csv --split site -o 'one/{site}.svg'").status == 1)
        try space.run("tacho render t.csv --split site --on-error skip -o 'two/{site}.svg'")
        try space.run("tacho render t.csv --split site --on-error skip -o all.pdf")
        #expect(space.names(in: "one") == ["a.svg", "c.svg"] && space.names(in: "two") == ["a.svg", "c.svg"])
    }

    @Test func aNameThatIsTooLongFailsItsRowAlone() throws {
        let long = String(repeating: "x", count: 99)
        try space.write("a,value\nshort,1\n\(long),2\nlast,3", to: "t.csv")
        let checked = try space.shell("tacho check t.csv -o 'out/{a}{a}{a}.svg'")
        #expect(checked.status == 1 && checked.errors.contains("t.csv:3: the file's name would have 301 bytes"))
        #expect(
            try space.shell("tacho render t.csv -o 'out/{a}{a}{a}.svg'").status == 1
                && space.names(in: "out").count == 2)
    }

    @Test(arguments: [("QUIT", 131), ("KILL", 137), ("TERM", 143)] as [(String, Int32)])
    func aSignalLeavesNothingBehind(name: String, status: Int32) throws {
        let result = try space.shell(
            "set -m; ulimit -c 0; tacho gauge 5 --size 60000 -o a.png & \(CommandTests.awaitWriting); kill -\(name) $!; wait $!"
        )
        #expect(result.status == status && space.names().isEmpty)
    }

    @Test func anIgnoredInterruptStaysIgnored() throws {
        let result = try space.shell(
            "trap '' INT; tacho gauge 5 --size 60000 -o a.png & \(CommandTests.awaitWriting); kill -INT $!; sleep 0.2; kill -TERM $!; wait $!"
        )
        #expect(result.status == 143)
    }

    /// A namespace of its own makes the command process 1, where the system allows one.
    @Test(.enabled(if: (try? Workspace().shell("unshare -Urpf true").status) == 0))
    func processOneEndsOnTerm() throws {
        let result = try space.shell(
            """
            unshare -Urpf tacho gauge 5 --size 60000 -o a.png &
            until child=$(cat /proc/$!/task/$!/children); ls -l /proc/${child% }/fd 2>&1 | grep -q "$PWD/"; do sleep 0.02; done
            kill -TERM $child; wait $!
            """)
        #expect(result.status == 143 && space.names().isEmpty)
    }

    @Test func aReaderThatHasHadEnoughGetsNoMessage() throws {
        try space.write("value\n" + String(repeating: "1\n", count: 5000), to: "t.csv")
        let result = try space.shell("tacho describe t.csv | head -1")
        #expect(result.output == "Gauge: 1, on a scale from 0 to 100.\n" && result.errors.isEmpty)
    }

    @Test func namesThatAreNotUTF8AreReadAndWritten() throws {
        try space.run(
            "printf 'value\\n1' >$'caf\\xe9.csv'; tacho render $'caf\\xe9.csv' -o $'\\xe9.svg'; test -s $'\\xe9.svg'; rm ./*"
        )
    }

    @Test func aPathThroughALinkIsTheFileThatCatReads() throws {
        try space.run(
            """
            mkdir -p real/deep; ln -s real/deep p; printf 'value\\n1' >t.csv; printf 'value\\n2' >real/t.csv
            echo 'data: ../t.csv' >real/deep/a.yaml; echo 'tiles: [{image: ../logo.png}]' >real/deep/b.yaml
            tacho gauge 1 --size 8 -o real/logo.png
            """)
        #expect(
            try space.run("tacho describe p/../t.csv; tacho describe p/a.yaml")
                == String(repeating: "Gauge: 2, on a scale from 0 to 100.\n", count: 2))
        try space.run("tacho check p/b.yaml")
    }
}
