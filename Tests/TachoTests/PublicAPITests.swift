import TestSupport
import Testing

/// Outside the package, only public API can be seen.
@Test func theDocsOwnStyleAndTheSpeedometerCompileAsAUsersWould() throws {
    let space = try Workspace()
    let root = Workspace.project.path
    let comments = try String(
        contentsOfFile: root + "/Sources/TachoInstruments/Gauge/GaugeStyle.swift", encoding: .utf8)
    let example = try String(
        contentsOfFile: root + "/Samples/ExampleApp/Sources/ExampleApp/DotsStyle.swift", encoding: .utf8)
    let lines = example.split(separator: "\n")
    #expect(lines.drop { !$0.hasPrefix("struct") }.allSatisfy { comments.contains("/// \($0)\n") } && lines.count <= 30)
    try space.write(example, to: "Dots.swift")
    try space.run(
        """
        (echo 'import Tacho'; sed 's/[sS]peedometer/Own/g' '\(root)/Sources/TachoInstruments/Styles/Gauges/SpeedometerStyle.swift') >Own.swift
        swiftc -typecheck -swift-version 6 Dots.swift Own.swift -I '\(Bundle.main.bundleURL.path)/Modules' \
            $(printf -- '-I %s ' '\(root)'/Sources/C*/) $(pkg-config --cflags-only-I pangocairo libisal)
        """)
}
