import TachoDocuments
import Testing

struct ServerCallTests {
    @Test func aDocumentIsReadFromText() throws {
        #expect(try Document(text: "value: 72\nlabel: Boiler").gauge?.value == 72)
        #expect(try Document(text: #"{"type": "knob", "value": 0.5}"#).knob?.value == 0.5)
        #expect(try Document(text: "label,value\nA,1\nB,2").dashboard?.tiles.count == 2)
        let error = #expect(throws: DocumentError.self) { try Document(text: "value: 1\nmax: many", name: "request") }
        #expect(error?.description.contains("request:2") == true)
    }

    @Test func aDocumentFromTextNamesFilesOnlyWithAFolder() throws {
        let samples = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Samples").standardized
        let text = "type: dashboard\ndata: week.csv"
        #expect(throws: DocumentError.self) { try Document(text: text) }
        #expect(try Document(text: text, folder: samples).dashboard?.tiles.isEmpty == false)
    }

    @Test func aLogIsReadFromData() throws {
        let log = try Log(data: Data("time,flow\n2031-03-04 05:00,3\n2031-03-04 06:00,8".utf8))
        #expect(try log.read().series.map { $0.points.map(\.value) } == [[3, 8]])
    }

    @Test func aStyleIsFoundByItsName() throws {
        #expect(try Gauge(value: 1).gaugeStyle(named: "Arc").style is ArcStyle)
        #expect(try Knob(value: 1).knobStyle(named: "arc").style is ArcKnobStyle)
        try Template.register(RingStyle(), as: "server-ring")
        #expect(try Gauge(value: 1).gaugeStyle(named: "server-ring").style is RingStyle)
        #expect(throws: TachoError.self) { try Knob(value: 1).knobStyle(named: "server-ring") }
        let error = #expect(throws: TachoError.self) { try Gauge(value: 1).gaugeStyle(named: "steal") }
        #expect(error?.hint?.contains("steel") == true)
    }

    @Test func coloursAndLengthsAreReadFromText() throws {
        #expect(try ["#f00", "red", "rgb(255 0 0)"].map(Color.init(text:)) == [.red, .red, .red])
        #expect(try Color(text: "warning") == .warning)
        #expect(try ["2in", "512", "10 pt"].map(Length.init(text:)) == [.points(144), .pixels(512), .points(10)])
        #expect(throws: TachoError.self) { try Color(text: "reed") }
        for text in ["", "wide", "inf", "5kg"] { #expect(throws: TachoError.self) { try Length(text: text) } }
    }

    @Test func eachFormatHasItsMIMEType() {
        #expect(
            ["png", "PDF", "svg", "bmp"].map { OutputFormat(name: $0)?.mimeType }
                == ["image/png", "application/pdf", "image/svg+xml", "image/bmp"])
        #expect(OutputFormat.allCases == [.png, .pdf, .svg])
    }

    @Test func theBuilderTakesArraysAndTry() throws {
        let gauges = [1.0, 2].map { Gauge(value: $0) }
        let pictures = [try Picture.record(size: CGSize(width: 9, height: 9)) { _ in }]
        let plain = Dashboard {
            gauges
            [Knob(value: 0.5)]
            pictures
            []
        }
        #expect(plain.tiles.count == 4 && plain.instrumentDescriptions.count == 3)
        func board(_ style: String) throws -> Dashboard {
            try Dashboard(title: "Pumps") { try gauges.map { try $0.gaugeStyle(named: style) } }
        }
        #expect(try board("arc").tiles.count == 2 && board("arc").title == "Pumps")
        #expect(throws: TachoError.self) { try board("none") }
    }

    @Test func pixelsAreTurnedAndGreyAsTheFileIs() throws {
        let picture = try Picture.record(size: CGSize(width: 4, height: 2)) {
            $0.fill(Path(rect: CGRect(x: 0, y: 0, width: 1, height: 1)), with: .red)
        }
        var options = RenderOptions()
        options.rotation = .degrees(-90)
        options.isGray = true
        let pixels = try picture.pixels(options: options)
        #expect(pixels.width == 2 && pixels[0, 3] == Color(hex: 0x4c4c4c) && pixels[0, 0] == .white)
        #expect(try picture.data(.bmp).count == 62 + 2 * 4)
        for degrees in [45, Double.nan, .infinity] {
            options.rotation = .degrees(degrees)
            #expect(throws: TachoError.self) { try picture.check(.svg, options: options) }
        }
    }
}
