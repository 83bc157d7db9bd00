import TestSupport
import Testing

struct SVGTests {
    private let work: Workspace

    init() throws { work = try Workspace() }

    private func svg(_ drawable: some Drawable, _ change: (inout RenderOptions) -> Void = { _ in }) throws -> String {
        var options = RenderOptions()
        change(&options)
        try drawable.write(to: work["a.svg"], options: options)
        return try work.run("xmllint --noout a.svg; cat a.svg")
    }

    private func hex(_ color: Color) -> String { String(format: "#%06x", color.rgb) }

    @Test func aDialIsSmall() throws {
        let dial = Gauge(value: 72, label: "Boiler", unit: "°C").gaugeStyle(.dial)
        let sizes = try [SVGText.outlines, .live].map { text in try svg(dial) { $0.svgText = text }.utf8.count }
        #expect(sizes[0] <= 12_000 && sizes[1] <= 6_144, "\(sizes)")
    }

    @Test func darkModeHasTheDarkThemesColours() throws {
        let ring = Gauge(value: 5).gaugeStyle(.ring)
        #expect(
            try svg(ring).contains("var(--tacho-accent,\(hex(Theme.light.accent)))")
                && !svg(ring).contains("prefers-color-scheme"))
        #expect(try svg(ring) { $0.followsDarkMode = true }.contains("var(--tacho-accent,\(hex(Theme.dark.accent)))"))
    }

    @Test func inkOnAFixedFaceStaysDarkInDarkMode() throws {
        let picture = try Picture.record(size: CGSize(width: 100, height: 100)) { context in
            context.fill(Path(circleAt: CGPoint(x: 50, y: 50), radius: 45), with: .white)
            context.fill(Path(rect: CGRect(x: 45, y: 45, width: 9, height: 9)), with: .ink)
            context.fill(Path(rect: CGRect(x: 0, y: 0, width: 9, height: 9)), with: .muted)
        }
        let text = try svg(picture) { $0.followsDarkMode = true }
        #expect(!text.contains(hex(Theme.dark.ink)) && text.contains(hex(Theme.dark.muted)))
    }

    @Test func penShapesDashesClipsAndEmojiLookAsInThePNG() throws {
        let picture = try Picture.record(size: CGSize(width: 200, height: 200)) { context in
            context.draw("🔥", at: CGPoint(x: 120, y: 120), font: Font(size: 50))
            context.withSavedGState {
                context.clip(to: CGRect(x: 0, y: 120, width: 80, height: 80))
                context.drawRadialGradient(
                    Gradient(colors: [.red, .blue]), startCenter: CGPoint(x: 40, y: 160), startRadius: 38,
                    endCenter: CGPoint(x: 30, y: 150), endRadius: 10, options: .drawsAfterEndLocation)
            }
            context.scaleBy(x: 2, y: 1)
            context.setLineDash(phase: 3, lengths: [12, 5])
            context.setLineWidth(6)
            context.strokeEllipse(in: CGRect(x: 10, y: 10, width: 80, height: 80))
            context.fill(CGRect(x: -1e9, y: 100, width: 2e9, height: 5))
        }
        _ = try svg(picture)
        #expect(try work.librsvg("a.svg").count(differingFrom: Bitmap(picture), by: 120) < 40)
    }

    @Test func anAnimationHasItsFaceOnceAndRestsOnItsLastFrame() throws {
        let animation = try GaugeAnimation(Gauge().gaugeStyle(.dial), motion: Motion(values: [0, 80], duration: 1))
        let text = try svg(animation)
        #expect(
            text.components(separatedBy: "<animate ").count == 31
                && text.components(separatedBy: "tacho-face").count <= 3)
        #expect(try work.librsvg("a.svg").count(differingFrom: Bitmap(animation.frame(at: 1)), by: 90) < 10)
    }

    @Test func framesFollowOneAnotherAsWholePNGs() throws {
        let animation = try GaugeAnimation(Gauge(), motion: Motion(values: [0, 80], duration: 0.2))
        let sink = MemorySink()
        _ = try Renderer(options: RenderOptions()).renderFrames(animation, to: sink)
        let singles = try animation.frames().reduce(into: Data()) { $0 += try $1.png() }
        #expect(sink.data == singles)
        #expect(try GaugeAnimation(Gauge(), motion: Motion(values: [0, 1], duration: 3600)).frames().count == 108_000)
    }
}

/// Firefox ignores a clip, gradient or filter that lies within an element that is not displayed.
@Test(arguments: [PartsStyle.tank, .steel]) func noFrameOfAnAnimationHoldsAClipOrPaint(style: PartsStyle) throws {
    let work = try Workspace()
    try GaugeAnimation(Gauge().gaugeStyle(style), motion: Motion(values: [10, 80], duration: 0.2)).write(
        to: work["a.svg"])
    try work.write(
        """
        import xml.etree.ElementTree as tree
        root = tree.parse('a.svg').getroot()
        def count(element):
            return sum(each.tag.endswith(('clipPath', 'Gradient', 'filter')) for each in element.iter())
        frames = [each for each in root.iter() if each.find('{*}animate') is not None]
        print(len(frames) > 1, count(root) > 0, sum(map(count, frames)))
        """, to: "count.py")
    #expect(try work.run("/usr/bin/python3 count.py") == "True True 0\n")
}
