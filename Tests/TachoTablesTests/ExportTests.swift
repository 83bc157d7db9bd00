import Testing

@testable import TachoTables

/// Made-up files in the shapes that real tools export.
@Suite struct ExportTests {
    struct Answer {
        let name: String
        var unit: String?
        /// The last, lowest and highest.
        var figures: [Double] = []
        var count: Int = 0
        var endsInGap: Bool = false
    }

    /// Checks the series, and that there is one warning for each of `flags`, which names it.
    @discardableResult
    private func check(
        _ file: String, warningOf flags: [String] = [], _ answers: [Answer], change: (inout Log) -> Void = { _ in }
    ) throws -> Log.Contents {
        var log = try Log(contentsOf: fixture(file))
        change(&log)
        let contents = try log.read()
        let found = contents.series.filter { !$0.name.hasSuffix("interval") }
        #expect(found.map(\.name) == answers.map(\.name))
        for (series, answer) in zip(found, answers) {
            let figures = [series.last, series.min, series.max].compactMap { $0 }
            #expect(
                series.unit == answer.unit && series.count == answer.count && series.endsInGap == answer.endsInGap,
                "\(answer.name)")
            #expect(
                figures.elementsEqual(answer.figures) { abs($0 - $1) <= abs($1) * 1e-12 }, "\(answer.name): \(figures)")
        }
        #expect(contents.warnings.elementsEqual(flags) { $0.description.contains($1) }, "\(contents.warnings)")
        return contents
    }

    @Test func haHistory() throws {
        try check(
            "ha-history.csv",
            [
                Answer(name: "sensor.shed_temperature", figures: [3.6, -2.5, 4.1], count: 3),
                Answer(name: "sensor.kettle_power", figures: [0.7, 0.4, 1840], count: 3, endsInGap: true),
            ])
    }

    @Test func grafanaJoined() throws {
        try check(
            "grafana-joined.csv",
            [
                Answer(name: "Heap Limit", unit: "GiB", figures: [7.75, 7.75, 7.75], count: 4),
                Answer(name: "Heap Used", unit: "GiB", figures: [0.978515625, 0.912109375, 2.08], count: 4),
                Answer(name: "Spool + Queue", unit: "GiB", figures: [3.07, 3.07, 3.12], count: 3),
                Answer(name: "Spill", unit: "B", figures: [0, 0, 524288], count: 4),
            ])
    }

    @Test func grafanaOld() throws {
        try check(
            "grafana-old.csv",
            [
                Answer(name: "Vat-A", figures: [61.875, 61.875, 63.3125], count: 2, endsInGap: true),
                Answer(name: "Vat-B", figures: [18.5, 17.0625, 18.5], count: 2, endsInGap: true),
            ])
    }

    @Test func influxAnnotated() throws {
        try check(
            "influx-annotated.csv",
            [
                Answer(name: "damp value site=cellar", figures: [44.25, 41.5, 44.25], count: 2),
                Answer(name: "damp value site=loft", figures: [35.5, 35.5, 37], count: 2),
                Answer(name: "radio rssi site=loft", figures: [-71, -71, -71], count: 1),
            ])
    }

    @Test func promInstant() throws {
        try check(
            "prom-instant.json",
            [
                Answer(name: "tank_fill_ratio{tank=east}", figures: [0.62, 0.62, 0.62], count: 1),
                Answer(name: "tank_fill_ratio{tank=west}", figures: [0, 0, 0], count: 1),
                Answer(name: "{tank=spare}", endsInGap: true),
                Answer(name: "{tank=sump}", endsInGap: true),
            ])
    }

    @Test func promRange() throws {
        try check(
            "prom-range.json",
            [
                Answer(name: "kiln_celsius{kiln=one}", unit: "°C", figures: [833, 812, 840.5], count: 3),
                Answer(
                    name: "kiln_celsius{kiln=two}", unit: "°C", figures: [990, 990, 1050], count: 2, endsInGap: true),
            ])
    }

    @Test func exposition() throws {
        try check(
            "exposition.prom",
            [
                Answer(
                    name: "pond_temp_celsius{probe=deep,site=a, \"b\"}", unit: "°C", figures: [6.5, 6.5, 6.5], count: 1),
                Answer(
                    name: "pond_temp_celsius{probe=top,site=c}", unit: "°C", figures: [-0.25, -0.25, -0.25], count: 1),
                Answer(name: "pond_log_bytes", unit: "B", figures: [3_145_728, 3_145_728, 3_145_728], count: 1),
                Answer(name: "pond_ph", endsInGap: true),
            ])
    }

    @Test func hobo() throws {
        try check(
            "hobo.csv", warningOf: ["data.dateOrder"],
            [
                Answer(name: "Temp top", unit: "°C", figures: [8.551, 7.214, 9.063], count: 3, endsInGap: true),
                Answer(name: "Temp root", unit: "°C", figures: [0.108, -0.422, 0.108], count: 3, endsInGap: true),
            ])
    }

    @Test func toa5() throws {
        try check(
            "toa5.dat",
            [
                Answer(name: "Cell_V", unit: "Volts", figures: [12.94, 12.68, 12.94], count: 3),
                Answer(name: "Box_C_Min", unit: "°C", figures: [13.3, 13.1, 14.2], count: 3),
                Answer(name: "Box_C_Max", unit: "°C", figures: [18.6, 14.2, 18.6], count: 3),
                Answer(name: "Air_C(2)", unit: "°C", figures: [9.82, 8.35, 9.82], count: 2),
                Answer(name: "Damp_Avg", unit: "%", figures: [66.2, 66.2, 74.9], count: 3),
            ])
    }

    @Test func hwinfo() throws {
        try check(
            "hwinfo.csv",
            [
                Answer(name: "Memory Load", unit: "%", figures: [42.2, 41.5, 43], count: 3),
                Answer(name: "Chip", unit: "°C", figures: [67, 52, 88], count: 3),
                Answer(name: "Chip (2)", unit: "°C", figures: [66, 50, 85], count: 3),
                Answer(name: "Fan", unit: "RPM", figures: [2630, 1210, 3475], count: 3),
            ])
    }

    @Test func torque() throws {
        try check(
            "torque.csv",
            [
                Answer(name: "G(x)", figures: [0.07, -1.20000005, 0.41000003], count: 4),
                Answer(name: "Engine Coolant Temperature", unit: "°C", figures: [49, 46, 49], count: 3),
                Answer(name: "Engine RPM", unit: "rpm", figures: [1733, 812.25, 2460.5], count: 3),
                Answer(
                    name: "Litres Per 100 Kilometer(Instant)", unit: "l/100km",
                    figures: [6.4000001, 6.4000001, 11.30000019], count: 2),
                Answer(name: "Speed (OBD)", unit: "km/h", figures: [44, 0, 44], count: 3),
                Answer(name: "Oil Pressure", unit: "psi", endsInGap: true),
            ])
    }

    @Test func nvidiaSmi() throws {
        try check(
            "nvidia-smi.csv",
            [
                Answer(name: "power.draw", unit: "W", figures: [66.18, 31.07, 187.52], count: 4),
                Answer(name: "utilization.gpu", unit: "%", figures: [12, 0, 96], count: 4),
                Answer(name: "memory.used", unit: "MiB", figures: [7422, 412, 7422], count: 4),
                Answer(name: "fan.speed", unit: "%", endsInGap: true),
            ])
    }

    @Test func kpiPeriods() throws {
        let contents = try check(
            "kpi-periods.csv",
            [
                Answer(name: "Viajes / Línea Sur", unit: "pax", figures: [38774, 38774, 41250], count: 2),
                Answer(name: "Viajes / Línea Río", unit: "pax", figures: [5120, 5120, 5120], count: 1),
                Answer(
                    name: "Tarifa / Línea Sur", unit: "CLP/pax",
                    figures: [655.730051846219, 612.408113975321, 655.730051846219], count: 2),
            ]
        ) { log in
            log.timeColumn = "periodo"
            log.namingColumns = ["nombre", "servicio"]
            log.tables[0].columnsByKey = ["value": "valor", "unit": "unidad", "target": "meta"]
        }
        #expect(contents.series.map { $0.cells["meta"]?.text } == ["40102.9930017743", "4980.25", "641.5"])
        #expect(
            contents.series[0].cells["meta"]?.place.line == 3
                && contents.series[1].tag(named: "Servicio") == "Línea Río")
    }

    @Test func sadf() throws {
        try check(
            "sadf.csv",
            [
                Answer(name: "CPU -1 %usr", unit: "%", figures: [7.35, 7.35, 11.2], count: 2),
                Answer(name: "CPU -1 %idle", unit: "%", figures: [90.4, 85.1, 90.4], count: 2),
                Answer(name: "CPU 0 %usr", unit: "%", figures: [9.6, 9.6, 14.75], count: 2),
                Answer(name: "CPU 0 %idle", unit: "%", figures: [88.15, 80.05, 88.15], count: 2),
                Answer(name: "proc/s", unit: "/s", figures: [1.85, 1.85, 1.85], count: 1),
                Answer(name: "cswch/s", unit: "/s", figures: [5120.44, 5120.44, 5120.44], count: 1),
                Answer(name: "INTR 0 intr/s", unit: "/s", figures: [0, 0, 0], count: 1),
            ]
        ) { $0.namingColumns = ["CPU", "INTR"] }
        #expect(
            try Log(contentsOf: fixture("sadf.csv")).read().warnings.map(\.hint) == [
                "say which columns tell them apart, like data.by: \"CPU\""
            ])
    }

    @Test func davis() throws {
        try check(
            "davis.txt",
            [
                Answer(name: "Temp Out", figures: [0.3, -0.6, 1.4], count: 3),
                Answer(name: "Hi Temp", figures: [0.5, 0.5, 1.6], count: 3),
                Answer(name: "Out Hum", figures: [93, 91, 94], count: 3),
                Answer(name: "Wind Speed", figures: [3.2, 0, 6.4], count: 4),
                Answer(name: "Bar", figures: [1002.4, 1002.1, 1003.2], count: 4),
                Answer(name: "In Temp", figures: [16.9, 16.8, 17.3], count: 4),
            ])
    }
}
