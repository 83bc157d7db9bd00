import TestSupport
import Testing

@Suite struct BatchTests {
    private func gauges(_ style: some GaugeStyle, ownBands: Bool = false) -> [Gauge] {
        (0..<12).map { index in
            var gauge = Gauge(value: Double(index * 37 % 110), in: 0...100, label: "Row \(index)").gaugeStyle(style)
            if ownBands { gauge.bands = [Band(from: Double(index * 7), to: 100, color: .red)] }
            return gauge
        }
    }

    @Test(arguments: FormatTests.instruments.indices, [false, true])
    func reusedFacesGiveThePixelsOfAPlainRender(index: Int, ownBands: Bool) throws {
        let gauges = gauges(FormatTests.instruments[index].style, ownBands: ownBands).prefix(5)
        for (gauge, file) in zip(gauges, try Batch(options: RenderOptions(width: 211)).data(.png, of: gauges)) {
            #expect(
                try Bitmap(png: file, background: .clear).count(
                    differingFrom: Bitmap(gauge, width: 211, background: .clear), by: 1) == 0)
        }
    }

    @Test(arguments: [197, 1300]) func bytesDoNotDependOnThreadsOrCaches(width: Double) throws {
        let gauges = gauges(.classic).prefix(4)
        let runs = try [1, 4, 1].map {
            try Batch(options: RenderOptions(width: .pixels(width), jobs: $0)).data(.png, of: gauges)
        }
        #expect(runs[0] == runs[1] && runs[0] == runs[2])
        #expect(try gauges[0].data(.png, options: RenderOptions(width: .pixels(width), jobs: 3)) == runs[0][0])
    }

    @Test func manyTasksRenderAtOnce() async throws {
        let gauges = gauges(.dial, ownBands: true) + gauges(StudioKnobStyle())
        let formats = OutputFormat.allCases
        let together = try await withThrowingTaskGroup(of: (Int, Data).self) { group in
            for index in 0..<72 { group.addTask { (index, try gauges[index % 24].data(formats[index / 24])) } }
            return try await group.reduce(into: [:]) { $0[$1.0] = $1.1 }
        }
        for (index, data) in together { #expect(try gauges[index % 24].data(formats[index / 24]) == data) }
    }

    @MainActor @Test func aLazySequenceIsReadOnTheCallersActor() throws {
        let gauges = (0..<200).lazy.map { index in
            MainActor.assertIsolated()
            return Gauge(value: Double(index))
        }
        #expect(try Batch(options: RenderOptions(width: 16, jobs: 4)).data(.png, of: gauges).count == 200)
    }

    @Test func aFailedWriteLeavesTheOldFileWhole() throws {
        let space = try Workspace()
        try Batch().write([(Gauge(value: 1), space["new/folder/a.png"])])
        let old = try Data(contentsOf: space["new/folder/a.png"])
        #expect(throws: TachoError.self) { try Gauge(value: .infinity).write(to: space["new/folder/a.png"]) }
        #expect(try Data(contentsOf: space["new/folder/a.png"]) == old && space.names(in: "new/folder") == ["a.png"])
    }
}
