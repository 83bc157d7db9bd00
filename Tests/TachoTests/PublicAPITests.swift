import TestSupport
import Testing

/// Outside the package, only public API can be seen.
@Test func theDocsOwnStyleAndTheSpeedometerCompileAsAUsersWould() throws {
    let space = try Workspace()
    let root = Workspace.project.path
    let page = try String(contentsOfFile: root + "/docs/styles-and-drawing.md", encoding: .utf8)
    let example = try String(
        contentsOfFile: root + "/Samples/ExampleApp/Sources/ExampleApp/DotsStyle.swift", encoding: .utf8)
    #expect(page.contains(example) && example.split(separator: "\n").count <= 30)
    try space.write(example, to: "Dots.swift")
    try space.run(
        """
        (echo 'import Tacho'; sed 's/[sS]peedometer/Own/g' '\(root)/Sources/TachoInstruments/Styles/Gauges/SpeedometerStyle.swift') >Own.swift
        swiftc -typecheck -swift-version 6 Dots.swift Own.swift -I '\(Bundle.main.bundleURL.path)/Modules' \
            $(printf -- '-I %s ' '\(root)'/Sources/C*/) $(pkg-config --cflags-only-I pangocairo libisal)
        """)
}
