import TestSupport
import Testing

@testable import TachoTables

@Suite struct ColumnTests {
    @Test(arguments: [
        ("id-fan.csv", ["Steam [bar]: 6.1 6.2 6.3 6.4", "ID fan speed: 980 985 980 985"]),
        (
            "status.csv",
            [
                "Hoeveelheid (kWh) [kWh]: 3.5 4.5 5.5 3.5 4.5 5.5 3.5 4.5",
                "Hoeveelheid (m³) [m³]: 0.3 0.4 0.5 0.3 0.4 0.5 0.3 0.4",
            ]
        ),
        ("list.csv", ["depth: 140 141 144 149"]), ("unavailable.csv", ["A: ", "B: 20", "C: 30"]),
        ("nested-history.json", ["sensor.a: 1 2"]), ("plain.prom", ["m: 71.5 71.5 71.5"]),
        ("prometheus-spaced.json", ["oven_celsius{oven=a} [°C]: 181 184"]),
        ("durations.csv", ["value [s]: 274200 274500 274800"]),
    ])
    func filesGiveTheirSeries(name: String, expected: [String]) throws {
        let contents = try readFile(name)
        #expect(contents.summary == expected && contents.warnings.isEmpty)
    }

    @Test(arguments: [
        (
            "time,x,ID_FAN_AMPS\nT1,1.5,9\nT2,2.5,8\nT3,3.5,9\nT4,4.5,8\n",
            ["x: 1.5 2.5 3.5 4.5", "ID_FAN_AMPS [A]: 9 8 9 8"]
        ),
        ("time,x,ID fan\nT1,1.5,9 rpm\nT2,2.5,8 rpm\n", ["x: 1.5 2.5", "ID fan [rpm]: 9 8"]),
        ("time,Batch ID,x,y\nT1,7,1,5\nT2,7,2,6\nT3,8,3,7\nT4,8,4,8\n", ["x: 1 2 3 4", "y: 5 6 7 8"]),
        ("time,x,Run ID\nT1,1,7\nT2,2,7\nT3,3,8\nT4,4,8\n", ["x: 1 2 3 4"]),
        ("time,up\nT1,1.00:00:10\nT2,2.00:01:00\n", ["up [s]: 86410 172860"]),
        ("date,x,Call length\n2031-03-04,1,0:07:30\n2031-03-05,2,0:06:45\n", ["x: 1 2", "Call length [s]: 450 405"]),
        ("time,ID cliente,x\nT1,7,1\nT1,8,2\nT2,7,3\nT2,8,4\n", ["ID cliente 7 x: 1 3", "ID cliente 8 x: 2 4"]),
        (
            "time,x,unit,Tila\nT1,1,kWh,Arvio\nT1,5,m³,Valmis\nT2,2,kWh,Valmis\nT2,6,m³,Arvio\n",
            ["x (kWh) [kWh]: 1 2", "x (m³) [m³]: 5 6"]
        ),
        ("time,x,Tila\nT1,1,Arvio\nT2,2,Arvio\nT3,3,Valmis\nT4,4,Valmis\n", ["x: 1 2 3 4"]),
        ("time,x,Paikka\nT1,1,Sauna\nT3,2,Sauna\nT2,3,Piha\nT4,4,Piha\n", ["Sauna: 1 2", "Piha: 3 4"]),
        ("time,x,seen\nT1,1,\"404,404,401,403\"\nT2,2,200\n", ["x: 1 2"]),
        ("time,x,fault codes\nT1,1,\"101,950,420\"\nT2,2,\"101,950\"\n", ["x: 1 2"]),
        ("time,sales\nT1,\"204,917,003\"\nT2,\"205,114,870\"\n", ["sales: 204917003 205114870"]),
        ("name,value\nm,\nW,N/A\nB,20\n", ["W: ", "B: 20"]),
        ("time,a,b,a unit\nT1,1,2,kW\nT2,3,4,kW\n", ["a [kW]: 1 3", "b: 2 4"]),
        ("time,up\nT1,45 m\nT2,1h 5m\nT3,\"1 day, 2:00:00\"\nT4,P0DT0M90S\n", ["up [s]: 2700 3900 93600 90"]),
        (
            "[[{\"id\": \"a\", \"state\": 1, \"t\": \"T1\"}, {\"state\": 2, \"t\": \"T2\"}], [], [{\"id\": \"b\", \"state\": 3, \"t\": \"T1\"}]]",
            ["a: 1 2", "b: 3"]
        ),
    ])
    func columnsOfTheSameKindsFindTheirUses(text: String, expected: [String]) throws {
        let contents = try read(timed(text), "t")
        #expect(contents.summary == expected)
        #expect(contents.warnings.isEmpty)
    }

    @Test func aUnitBelongsToTheColumnThatItIsNamedAfter() throws {
        #expect(
            try readFile("current.json") { $0.tables[0].records = "." }.summary == [
                "latitude: 52.5", "current.temperature_2m [°C]: 7.4",
            ])
        #expect(
            try readFile("parallel.json") { $0.tables[0].records = "hourly" }.summary == ["soil [°C]: 11.2 11 10.7"])
    }

    @Test(
        arguments: [
            ("Pace", "5:25", 325, "minutes and seconds"), ("Best lap", "1:23.5", 83.5, nil),
            ("Duration", "5:25", 19_500, "hours and minutes"),
            ("Duration (mm:ss)", "5:25", 325, nil), ("Lap (h:mm)", "5:25", 19_500, nil),
            ("Pace [min/km]", "5:25", 325, nil),
            ("Duration", "1:02:03\nT2,28:10", 1690, "minutes and seconds"),
        ] as [(String, String, Double, String?)])
    func twoPartsAreHoursOrMinutes(title: String, cell: String, seconds: Double, noted: String?) throws {
        let contents = try read(timed("time,\(title)\nT1,\(cell)\n"))
        #expect(contents.series[0].last == seconds && contents.series[0].isDuration)
        #expect(contents.notes.map(\.message) == (noted.map { ["spans in two parts are read as " + $0] } ?? []))
    }

    @Test func theCallerSaysWhatTwoPartsAre() throws {
        #expect(try readFile("pace.csv").series.map(\.last) == [6.2, 2015, 325])
        let contents = try readFile("pace.csv") { $0.tables[0].durationFormat = .hours }
        #expect(contents.series.map(\.last) == [6.2, 2015, 19_500] && contents.notes.isEmpty)
    }

    @Test func metricsEndInTheirUnits() throws {
        #expect(
            try readFile("units.prom").series.prefix(8).map(\.unit) == [
                "m³", "m²", "Ws", "Wh", "m/s", "kB", "m/s", "g/m³",
            ])
        let names = [
            "a_kilowatt_hours", "a_cubic_meters_per_hour", "a_milliseconds", "a_amp_hours", "cost_per_kwh",
            "calls_per_second", "gas_meter", "up_hours",
        ]
        #expect(names.map { Unit(suffixOf: $0)?.symbol } == ["kWh", "m³/h", "ms", "Ah", nil, nil, nil, nil])
    }

    @Test func whatPrometheusLeavesOutIsNoted() throws {
        let contents = try readFile("histogram.json")
        #expect(contents.summary == ["g: 5"] && contents.noted.contains("native histogram \"h\""))
        let reply =
            #"{"status": "success", "isPartial": true, "data": {"resultType": "scalar", "result": [1930366800, "1"]}}"#
        #expect(try read(reply, "t").noted.contains("partial"))
        #expect(try read(reply.replacingOccurrences(of: "true", with: "false"), "t").notes.isEmpty)
    }

    @Test func rowsThatAreMarkedInvalidCanBeLeftOut() throws {
        let all = try readFile("validity.csv")
        #expect(all.series[0].max == 999 && all.noted.contains("data.where: Validity=1"))
        for condition in ["Validity=1", "validity != 0", "Validity=1.0"] {
            let kept = try readFile("validity.csv") {
                $0.tables[0].conditions = [RowCondition(condition)].compactMap { $0 }
            }
            #expect(
                kept.series.map(\.name) == ["Brine", "Room"] && kept.series.map(\.max) == [-7, 8] && kept.notes.isEmpty)
        }
        #expect(try read(timed("time,x,Status\nT1,1,Good\nT2,9,Bad\n")).noted.contains("Status=Good"))
        #expect(try read(timed("time,x,Air quality\nT1,1,1\nT2,9,2\n")).notes.isEmpty)
    }

    @Test(arguments: [
        (["room=hall"], ["Hall: 1 999"]), (["room=Hall", "room=Café"], ["Hall: 1 999", "Café: 3"]),
        (["room!=Loft", "value!=999"], ["Hall: 1", "Café: 3"]), (["flag="], ["Hall: 1", "Loft: 2"]),
    ])
    func conditionsChooseRows(conditions: [String], expected: [String]) throws {
        let cells = [
            ["T1", "Hall", "1", ""], ["T1", "Loft", "2", ""], ["T2", "Hall", "999", "x"], ["T2", "Café", "3", "x"],
        ]
        let csv = "time,room,value,flag\n" + cells.map { $0.joined(separator: ",") + "\n" }.joined()
        let json = cells.map {
            #"{"time": "\#($0[0])", "room": "\#($0[1])", "value": \#($0[2]), "flag": "\#($0[3])"}"# + "\n"
        }.joined()
        for text in [csv, json] {
            var table = try table(timed(text), "t")
            table.conditions = conditions.compactMap(RowCondition.init)
            #expect(try Log([table]).read().summary == expected)
            #expect(try rows(of: table).count - 1 == expected.joined().count { $0 == " " })
        }
    }

    @Test func aConditionThatCannotBeMetIsAnError() {
        for (condition, message) in [("Valdity=1", "did you mean \"Validity\""), ("Validity=7", "no row of")] {
            #expect(
                complaint {
                    try readFile("validity.csv") {
                        $0.tables[0].conditions = [RowCondition(condition)].compactMap { $0 }
                    }
                }.contains(message))
        }
    }
}
