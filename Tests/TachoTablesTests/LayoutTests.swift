import Testing

@testable import TachoTables

/// In these texts, T1 to T9 stand for times an hour apart.
func timed(_ text: String) -> String {
    (1...9).reduce(text) { $0.replacingOccurrences(of: "T\($1)", with: "2031-03-04 0\($1):00:00") }
}

@Suite struct LayoutTests {
    private static let plain: [String] = ["Temp [°C]: 1.5 2.5", "Hum [%]: 40 41"]

    @Test(arguments: [
        "Time,Temp [°C],Hum (%)\nT1,1.5,40\nT2,2.5,41",
        "Time,\"Temp, °C\",Hum in %\nT2,2.5,41\nT1,1.5,40",
        "Time,Temp,Hum\nT1,1.5 °C,40%\nT2,2.5°C,41 %",
        ",Temp,Hum\n,°C,%\nT1,1.5,40\nT2,2.5,41",
        "Site,Serial,Started\nRidge,1122,2031-01-01 00:00\n\nTime,Temp,Hum\n,[°C],[%]\nT1,1.5,40\nT2,2.5,41\n\nMade by Acme, version 2.",
        "latitude,longitude,elevation\n52.5,13.4,38\n\ntime,Temp (°C),Hum (%)\nT1,1.5,40\nT2,2.5,41",
        "Logger,Ridge\nStart,T1\nInterval,60\nTime,Temp °C,Hum %\nT1,1.5,40\nT2,2.5,41\nAverage,2,40.5\nExported,T9",
        ";SN 1122;SN 1122\n;Temp;Hum\n;Analog;Analog\ndd.MM.yyyy HH:mm;°C;%\n04.03.2031 01:00;1,5;40\n04.03.2031 02:00;2,5;41\n;;",
        "Time;Temp [°C];Hum [%];\r\r\n  T1 ;  1,500 ; 40;\r\r\n;;\r\r\nT2;2,500;41;\r\r\n",
        "Time,Temp [°C],Hum [%]\nT1,1.5,40\nLogger restarted\nTime,Temp [°C],Hum [%]\n# a remark, 5\nT2,2.5,41",
        "Time,Temp [°C]\nT1,1.5\nWARNING,battery low\nT2,2.5\n\nTime,Hum [%]\nT1,40\nT2,41",
        "#,Time,Temp [°C],Hum [%],Status,Site\n1,T1,1.5,40,OK,Ridge\n2,T2,2.5,41,FAIL,Ridge",
        ",Time,Temp [°C],Hum [%]\n0,T1,1.5,40\n1,T2,2.5,41",
        "# time Temp[°C] Hum[%]\nT1 1.5 40\nT2 2.5 41",
        "| Time | Temp [°C] | Hum [%] |\n|---|---:|---|\n| T1 | 1.5 | 40 |\n| T2 | 2.5 | 41 |",
        "when\tTemp [°C]\tHum [%]\n1930366800\t1.5\t40\n1930366860\t2.5\t41",
        "Time (s),Temp [°C],Hum [%]\n0,1.5,40\n0.5,2.5,41\nTotal,4,81",
        "Year,Month,Day,Hour,Temp [°C],Hum [%]\n2031,3,4,1,1.5,40\n2031,3,4,2,2.5,41",
        "STATION_ID;MESS_DATUM;Temp [°C];Hum [%];eor\n  433;2031030401;  1.5; 40;eor\n  433;2031030402;  2.5; 41;eor",
        "Temp [°C],Hum [%]\n1.5,40\n2.5,41",
        "time,sensor,value,unit\nT1,Temp,1.5,°C\nT1,Hum,40,%\nT2,Temp,2.5,°C\nT2,Hum,41,%",
        "time,what,x,Einheit,q\nT1,Temp,1.5,°C,ok\nT3,Temp,2.5,°C,bad\nT2,Hum,40,%,ok\nT4,Hum,41,%,ok",
        "{\"t\": \"T1\", \"Temp [°C]\": 1.5}\n{\"Hum [%]\": \"40\", \"t\": \"T2\"}\n{\"t\": \"T3\", \"Temp [°C]\": 2.5, \"Hum [%]\": 41}",
        "```csv\nTime,Temp [°C],Hum [%]\nT1,１.５,40\nT2,2.5,41\n```\n",
    ])
    func everyLayoutGivesTheSameSeries(text: String) throws {
        let contents = try read(timed(text), "t")
        #expect(contents.summary == Self.plain)
        #expect(contents.warnings.isEmpty)
    }

    @Test(
        arguments: [
            ("CPU (Avg)", "CPU (Avg)", nil), ("Disk (C:)", "Disk (C:)", nil), ("Load(_Total)", "Load(_Total)", nil),
            ("Energy Wh (A)", "Energy (A)", "Wh"), ("GPU (Hot Spot) [°C]", "GPU (Hot Spot)", "°C"),
            ("Current (A)", "Current", "A"),
            ("Temp (min)", "Temp (min)", nil), ("Run time (min)", "Run time", "min"), ("Phase A", "Phase A", nil),
            ("50%", "50%", nil),
            ("PM2.5 (µg/m³)", "PM2.5", "µg/m³"), ("disk_free_bytes", "disk_free_bytes", "B"),
            ("Wind (m/s)", "Wind", "m/s"),
            ("Power / kW", "Power", "kW"), ("Core (1)", "Core (1)", nil), ("Rain (in)", "Rain", "in"),
            ("Traffic (in)", "Traffic (in)", nil),
        ] as [(String, String, String?)])
    func bracketsAreOftenNoUnit(title: String, name: String, unit: String?) throws {
        let series = try read(timed("Time,\(title)\nT1,5\nT2,7")).series[0]
        #expect(series.name == name && series.unit == unit)
    }

    @Test(arguments: [
        (
            "Date,Indoor,,Outdoor,\n,Temp,Hum,Temp,Hum\nT1,1,2,3,4",
            ["Indoor Temp: 1", "Indoor Hum: 2", "Outdoor Temp: 3", "Outdoor Hum: 4"]
        ),
        ("Timestamp,Name,50%,99%\n1930366800,All,N/A,N/A\n1930366801,All,12,80", ["50%: _ 12", "99%: _ 80"]),
        ("Time,400,410\nT1,1,2\nT2,3,4", ["400: 1 3", "410: 2 4"]),
        ("T1,5,6\nT2,7,8", ["Column 2: 5 7", "Column 3: 6 8"]),
        ("time,Meter\nT1,101\nT2,102\nT3,103", ["Meter: 101 102 103"]),
        ("time,Meter,P\nT1,101,5\nT2,102,5\nT3,103,5", ["Meter: 101 102 103", "P: 5 5 5"]),
        (
            "time,name,value,unit\nT1,M,1,kWh\nT1,M,7,m³\nT2,M,2500,Wh\nT2,M,8,m³",
            ["M (kWh) [kWh]: 1 2.5", "M (m³) [m³]: 7 8"]
        ),
        ("time,channel,volts\nT1,1,5\nT1,2,6\nT2,1,7\nT2,2,8", ["channel 1 volts: 5 7", "channel 2 volts: 6 8"]),
        ("time,box,x\nT1,=\"123\",5\nT1,=\"124\",6\nT2,=\"123\",7", ["box 123 x: 5 7", "box 124 x: 6"]),
        (
            "time,room,a,b,mood\nT1,Hall,1,2,calm\nT1,Loft,3,4,busy\nT2,Hall,5,6,busy\nT2,Loft,7,8,busy",
            ["Hall a: 1 5", "Hall b: 2 6", "Loft a: 3 7", "Loft b: 4 8"]
        ),
        ("time,temp,status\nT1,1,OK\nT2,2,WARN\nT3,3,OK", ["temp: 1 2 3"]),
        ("entity_id,state,last_changed\nsensor.a,1,T1\nsensor.a,2,T2", ["sensor.a: 1 2"]),
        ("Client,Score,Late\nAcme,7,1\nBolt,9,2", ["Acme Score: 7", "Acme Late: 1", "Bolt Score: 9", "Bolt Late: 2"]),
        ("time,index,temp\nT1,0,50\nT2,1,60\nT3,0,51\nT4,1,61", ["index 0 temp: 50 51", "index 1 temp: 60 61"]),
        (
            ";SN 2130;SN 2130;SN 2131\n;2130;2130;2131\n;Yield;Power;Power\n;Counter;Analog;Analog\n;kWh;kW;kW\nT1;381,000;1,2;2",
            ["Yield [kWh]: 381", "SN 2130 Power [kW]: 1.2", "SN 2131 Power [kW]: 2"]
        ),
        (
            "12:00:01 AM  CPU  %user\n12:10:01 AM  all   1.25\n12:20:01 AM  all   2.25\nAverage:     all   1.75",
            ["%user [%]: 1.25 2.25"]
        ),
        ("Month,Sales\nJan,5\nFeb,6", ["Sales: 5 6"]), ("Year,Month,Sales\n2031,Feb,6\n2031,Jan,5", ["Sales: 5 6"]),
        ("Period,Price\n04.03.2031 01:00 - 04.03.2031 02:00,6\n04.03.2031 00:00 - 04.03.2031 01:00,5", ["Price: 5 6"]),
        ("Date,Day,Night\n2031-03-04,1800,70\n2031-03-05,1812,75", ["Day: 1800 1812", "Night: 70 75"]),
        ("time,name,value,unit\nT1,P,1,bar\nT2,P,2,BAR\nT3,P,3-,bar.\nT4,P,4,ｂａｒ", ["P [bar]: 1 2 -3 4"]),
        ("time,hits\nT1,950\nT2,1.2 K", ["hits: 950 1200"]),
        ("time,wait\nT1,500 ms\nT2,1.5 s\nT3,1 min", ["wait [ms]: 500 1500 60000"]),
        ("time,uptime\nT1,01:32:10\nT2,26:00:00", ["uptime [s]: 5530 93600"]),
        ("temp\n1,5\n2", ["temp: 1.5 2"]),
        ("time;a;b\nT1;1.234;2,5\nT2;987;3", ["a: 1234 987", "b: 2.5 3"]),
    ])
    func columnsFindTheirUses(text: String, expected: [String]) throws {
        let contents = try read(timed(text))
        #expect(contents.summary == expected)
        #expect(contents.warnings.isEmpty)
    }

    @Test(arguments: [
        ("time,cpu,load\nT1,0,5\nT1,1,6\nT2,0,7\nT2,1,8", "data.by: \"cpu\""),
        ("time,x\nT1,1\nT2,2\nT1,8\nT2,9", "data.by"),
        ("time,box,a,b\nT1,p,1,2\nT2,q,3,4\nT3,p,5,6\nT4,q,7,8", "data.by: \"box\""),
        ("time,a\nT1,1\n,2\nT3,3", "t.csv:3: warning: the row has no time"),
        ("time,name,x\nT1,Pump,1\nT2,PUMP,2\nT3,Pump,3", "read as two series"),
        ("time,a,b\nT1,1,2\nT2,3\n", "only 2 of the header's 3"),
        ("time,a\nT1,1\n2031-03-0\n", "t.csv:3: warning: the row has no time"),
        ("time;a\nT1;28.480\nT2;28.584", "data.decimal"), ("time,a\nday 1 noon,1\nday 2 noon,2", "is not a time"),
    ])
    func nothingIsMergedOrDroppedUnsaid(text: String, expected: String) throws {
        #expect(try read(timed(text)).warnings.map(\.description).joined().contains(expected))
    }

    @Test(arguments: [
        ("time,a\nT1,1\nT2,ERR", "t.csv:3: column \"a\": \"ERR\" is not a number"),
        ("time,a\nT1,1\nT2,3,5\nT3,2", "t.csv:3: the row has more cells"),
        ("time,a\nT1,1\n2031-13-45 01:00,2\nT3,2", "t.csv:3: column \"time\": \"2031-13-45 01:00\" is not a time"),
        ("time,a\nT1,1 kg\nT2,2 m", "cannot be converted"), ("time,a\nT1,\"1,234\"", "could be 1234 or 1.234"),
        ("time,door\nT1,open", "no readings"), ("time,a\n", "no rows"), ("", "no rows"),
        ("Time Air Temp Wind Speed\n05:00 1.5 3\n06:00 12.5 14", "fixed-width"),
    ])
    func brokenLogsSayWhy(text: String, expected: String) {
        #expect(complaint { try read(timed(text)) }.contains(expected))
    }

    @Test func textAmongNumbersFollowsTheTable() throws {
        let text = timed("time,a\nT1,1\nT2,ERR\nT3,3")
        #expect(try read(text) { $0.tables[0].badRows = .skip }.summary == ["a: 1 3"])
        let blanked = try read(text) { $0.tables[0].badRows = .blank }
        #expect(blanked.summary == ["a: 1 _ 3"] && blanked.warnings.map(\.place?.line) == [3])
        let many =
            "time,a\n" + (0..<300).map { "\(1_930_366_800 + $0),\($0 % 2 == 0 ? "1" : "ERR")" }.joined(separator: "\n")
        #expect(complaint { try read(many) }.hasSuffix("130 more problems like these are not listed"))
    }

    /// The plan is made from the first two thousand rows.
    @Test func whatComesLateIsNotMissed() throws {
        func log(_ header: String, _ early: String, _ late: String) -> String {
            ([header] + (0..<2200).map { "\(1_930_366_800 + $0),\($0 < 2100 ? early : late)" }).joined(separator: "\n")
        }
        #expect(
            try read(log("time,a,b,c", "1,N/A,warming", "1,5,7")) { $0.tables[0].badRows = .skip }.series.map(\.count)
                == [2200, 100, 100])
        #expect(try read(log("time,sensor,x", "Hall,1", "Loft,2")).series.map(\.name) == ["Hall", "Loft"])
        #expect(try read(log("time,a,b", "1,", "1,Logged")).ignoredColumns == ["b"])
        #expect(try read(log("time,a", "1.234", "\"2,5\"")).series[0].max == 1234)
        #expect(try read(log("time,a", "1", "2") + "\ntime,b,c\n1930366800,3,4").series.map(\.name) == ["a", "b", "c"])
    }

    @Test func limitsAreStated() throws {
        let wide =
            "time," + (0..<1500).map { "c\($0)" }.joined(separator: ",") + "\n2031-03-04"
            + String(repeating: ",1", count: 1500)
        #expect(try read(wide).series.count == 1500)
        #expect(
            complaint { try read("time,a\n2031-03-04" + String(repeating: ",1", count: 17_000)) }.contains(
                "limit of 16,384"))
        let many = (0...Log.seriesLimit).map { "m_x{n=\"\($0)\"} 1" }.joined(separator: "\n")
        #expect(complaint { try read(many, "m") }.contains("limit of 20,000"))
        #expect(try read(many, "m") { $0.patterns = ["*=7}"] }.series.count == 1)
    }

    @Test func aTablesShapeShowsWhetherItIsALog() throws {
        let log = try table(timed("time,room,value\nT1,a,1\nT1,b,2\nT2,a,3")).shape()
        #expect(log.hasTimes && log.repeatingNames == ["room"] && log.repeats("Room") && !log.repeats("value"))
        let rows = try table("label,value,unit\na,1,W\nb,2,W").shape()
        #expect(!rows.hasTimes && rows.repeatingNames.isEmpty)
    }
}
