import TachoDocuments
import TestSupport
import Testing

@testable import TachoInstruments

@Suite struct AutoStyleTests {
    /// Readings at noon and midnight, from Monday to Thursday.
    private func gauge(_ column: String, _ cells: [Any], keys: String = "") throws -> Gauge {
        let rows = cells.enumerated().map { "2031-03-0\(3 + $0 / 2) \($0 % 2 == 0 ? "00" : "12"):00,\($1)\n" }
        let template = try Template(
            input("tiles: [{series: '\(column.prefix { $0 != "[" }.trimmed)', style: auto, \(keys)}]", "a.yaml"))
        let document = try template.document(with: Table(input("time,\(column)\n" + rows.joined(), "t.csv")))
        return try #require(document.dashboard?.tiles.first?.gauge)
    }

    private func expect(
        _ gauge: Gauge, is subject: Subject, says texts: [String], at place: SourceLocation = #_sourceLocation
    ) throws {
        // As on a page, where its small print is 6.5 and may shrink no further.
        let drawn = try Recording(gauge, width: 173)
        #expect(try gauge.configuration().summary?.subject == subject, sourceLocation: place)
        #expect(texts.filter { !drawn.strings.contains($0) } == [], "\(drawn.strings)", sourceLocation: place)
        #expect(
            drawn.texts.allSatisfy { $0.size >= 12.999 } && drawn.picture.warningsAndNotes.isEmpty,
            sourceLocation: place)
    }

    @Test func aLevelHasItsLatestReadingAndItsMean() throws {
        let room = try gauge("Room [°C]", [18.5, 22.5, 20, 19])
        try expect(room, is: .temperature, says: ["Room", "19.0", "mean 20.0", "22.5", "18.5"])
        try expect(gauge("Load [%]", [10, 50, 30]), is: .percentage, says: ["mean 30%", "0", "100"])
        try expect(gauge("Tank level [%]", [10, 50, 30]), is: .tank, says: ["100"])
        try expect(gauge("Battery [%]", [10, 50, 30]), is: .battery, says: ["100"])
        try expect(gauge("Attempts", [10, 50, 30]), is: .other, says: [])
        try expect(gauge("Service level [%]", [10, 50, 30]), is: .percentage, says: [])
        try expect(gauge("Air [%RH]", [40, 50, 45]), is: .percentage, says: ["0", "100"])
        try expect(gauge("Mains [V]", [227, 233, 231]), is: .steady, says: ["225", "235"])
        try expect(gauge("CO₂ [ppm]", [400, 1200, 800]), is: .other, says: ["mean 800", "1,500"])
    }

    @Test func whatAddsUpHasItsTotal() throws {
        // Trapezoids of 12 hours: 150 and 250 kW on average.
        try expect(gauge("Grid [kW]", [100, 200, 300]), is: .rate, says: ["300", "total 4.8 MWh", "0"])
        let meter = [100, 110, 125, 130, 141, 150, 163]
        try expect(gauge("Meter [kWh]", meter), is: .counter, says: ["total", "63", "25", "16", "22", "meter reading"])
        try expect(gauge("Meter [kWh]", meter, keys: "times: 2"), is: .counter, says: ["126", "50", "32", "44"])
        try expect(gauge("Main meter [kWh]", (0...7).map { 5000 + 1224 * $0 }), is: .counter, says: ["2,448"])
        try expect(gauge("Rain [mm]", [1, 2, 0, 4, 5, 0]), is: .amount, says: ["total", "12", "3", "4", "5"])
    }

    @Test func aFigureThatIsAskedForIsTheLargeNumber() throws {
        try expect(
            gauge("Room [°C]", [18.5, 22.5, 19], keys: "reduce: max"), is: .temperature, says: ["highest reading"])
        let meter = try gauge("Meter [kWh]", [100, 110, 125, 130, 141, 150, 163], keys: "reduce: last")
        try expect(meter, is: .counter, says: ["163", "total 63 kWh"])
    }

    @Test func aStateAndADirectionReadAsWords() throws {
        let pump = try gauge("Pump", [0, 1, 0, 0, 1, 1])
        try expect(pump, is: .state, says: ["On", "since 00:00", "on 40%", "2 starts, 24 h in all"])
        try expect(
            gauge("Mode", ["heat", "idle", "heat", "cool", "idle", "cool", "heat"]), is: .mode,
            says: ["heat", "idle", "cool"])
        try expect(gauge("Wind direction [°]", [340, 20, 0, 50]), is: .direction, says: ["NE", "50°", "mean N"])
    }

    @Test func aTableWithNoTimesHasItsMeanAndCount() throws {
        let table = try Table(input("Clean,Friendly\n5,4\n4,5\n3,2\n2,2\n", "t.csv"))
        var gauge = try #require(try Template().document(with: table).dashboard?.tiles.first?.gauge)
        gauge.style = .auto
        try expect(gauge, is: .sample, says: ["mean", "3.5", "4 readings"])
    }

    @Test(
        arguments: [
            [1e300, -1e300, 1e300], [1e-300, 2e-300, 1e-300], [5, 5, 5], [0, 0], [1e15, 1_000_000_000_000_001],
        ] as [[Double]])
    func theOddestHistoriesAreDrawn(values: [Double]) throws {
        var gauge = Gauge(value: values[0])
        gauge.history = History(values)
        #expect(try Recording(gauge.gaugeStyle(.auto)).strokes.contains { $0.color == Theme.light.resolve(.accent) })
    }

    @Test func inADashboardItIsItsOwnTitle() throws {
        let room = try gauge("Room [°C]", [18.5, 22.5, 20, 19])
        #expect(try Recording(Dashboard { Tile(room) }).strings.count { $0 == "Room" } == 1)
    }
}
