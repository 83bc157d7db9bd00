import TestSupport
import Testing

struct StructureTests {
    private let square: CGRect = CGRect(x: 0, y: 0, width: 10, height: 10)

    @Test func warningsAreKeptUnderTheirOwnersAndFontsAreNamedOnce() throws {
        let picture = try Picture.record(size: square.size) { context in
            for tile in 0..<2 {
                context.within(key: "tiles[\(tile)]") {
                    context.within(key: "style") { context.warn(TachoWarning(key: "bands[0]", "empty")) }
                    context.warn(.note("small"))
                    context.draw("A", at: .zero, font: Font(family: "No Such Family", size: 9))
                }
            }
        }
        #expect(picture.warnings.map(\.key) == ["tiles[0].style.bands[0]", "font", "tiles[1].style.bands[0]"])
        #expect(picture.warningsAndNotes.filter(\.isNote).map(\.key) == ["tiles[0]", "tiles[1]"])
        #expect(try picture.check() == picture.warnings)
        #expect(try Renderer(options: RenderOptions()).render(picture, as: .png, to: nil).count == 5)
    }

    @Test func failuresAreKeptUnderTheirOwners() {
        let context = DrawingContext()
        context.within(key: "tiles[3]") { context.fail(TachoError(key: "max", "bad")) }
        #expect(throws: TachoError(key: "tiles[3].max", "bad")) { try context.finish(size: square.size) }
        #expect(throws: TachoError(key: "tiles[4]", "bad")) {
            try context.within(key: "tiles[4]") { () throws(TachoError) in throw TachoError("bad") }
        }
    }

    @Test func notesCannotCrowdOutAWarning() {
        var sink = WarningSink((0..<1500).map { TachoWarning.note("note \($0)") })
        sink.add(TachoWarning("late"))
        #expect(sink.warnings == [TachoWarning("late")] && sink.all.count == 1001 && sink.omittedCount == 500)
    }

    @Test func aChildKnowsItsGroundAndSizeOnPaper() {
        let context = DrawingContext(surface: Surface(ground: .white, pointsPerUnit: 2))
        context.scaleBy(x: 3, y: 3)
        let child = context.onGround(Color(white: 0, alpha: 0.5)) { context.makeChild() }
        #expect(child.surface == Surface(ground: Color(white: 0.5), pointsPerUnit: 6))
        #expect(context.surface.ground == .white)
    }

    @Test func theOutermostGroupHoldsAMark() throws {
        let picture = try Picture.record(size: square.size) { context in
            context.fill(square)
            context.group(.figure, spoken: "Boiler") { context.group(.paragraph) { context.fill(square) } }
        }
        #expect(picture.marks.map(\.group?.spoken) == [nil, "Boiler"])
    }
}
