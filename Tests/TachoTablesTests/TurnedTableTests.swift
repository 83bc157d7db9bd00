import Testing

@testable import TachoTables

@Suite struct TurnedTableTests {
    private func turned(_ text: String) throws -> Log.Contents {
        var table = try #require(try table(text).turned())
        if table.shape().columns.contains("target") { table.columnsByKey = ["value": "value", "target": "target"] }
        return try Log([table]).read()
    }

    @Test(arguments: [
        "KPI,Jan,Feb,Mar\nYield,1,2,3\nScrap,4,5,6", "KPI,Nov,Dec,Jan,Feb\nYield,1,2,3,\nScrap,4,5,6,",
        "Report 2031\n\nKennzahl;März;Februar;Januar\nYield;3;2;1,0\nScrap;6;5;4",
        "KPI,Q1,Q2,Q3,Owner\nYield,1,2,3,Ann\nScrap,4,5,6,Bo",
        "KPI,2029,2030,2031\nYield,1,2,3\nScrap,4,5,6", "KPI,2031-03,2031-02,2031-01\nYield,3,2,1\nScrap,6,5,4",
        "No,KPI,Owner,Jan-31,Feb-31,Mar-31\n1,Yield,Ann,1,2,3\n,Costs,,,,\n2,Scrap,Ann,4,5,6",
        "KPI,Week 51,Week 52,Week 1\nYield,1,2,3\nKPI,Week 51,Week 52,Week 1\nScrap,4,5,6",
        "KPI,Jan 31,Feb 31,Mar 31\nYield,1,2,3\nScrap,4,5,6", "KPI,Sat,Sun,Mon\nYield,1,2,3\nScrap,4,5,6",
    ])
    func eachRowIsASeries(text: String) throws {
        let contents = try turned(text)
        #expect(contents.summary == ["Yield: 1 2 3", "Scrap: 4 5 6"] && contents.warnings.isEmpty)
    }

    @Test(arguments: [
        "KPI,Kind,Jan,Feb,Mar\nYield,Plan,7,8,9\n,Actual,1,2,\nScrap,Actual,4,5,\n,Plan,3,6,9",
        "KPI;Art;Jan;Feb\nYield;Ist;1;2\nScrap;Ist;4;5\nYield;Soll;7;8\nScrap;Soll;3;6",
        "KPI,Jan,Feb,Goal\nYield,1,2,8\nScrap,4,5,6",
        "KPI,Jan,,Feb,,Mar,\n,Plan,Actual,Plan,Actual,Plan,Actual\nYield,7,1,8,2,9,\nScrap,3,4,6,5,9,",
        "KPI,2031-01,2031-01,2031-02,2031-02\nKPI,Ist,Soll,Ist,Soll\nYield,1,7,2,8\nScrap,4,3,5,6",
        ",Budget,,Actual,\nKPI,Q1,Q2,Q1,Q2\nYield,7,8,1,2\nScrap,3,6,4,5",
        "KPI,Jan Plan,Jan Actual,Feb (plan),Actual Feb\nYield,7,1,8,2\nScrap,3,4,6,5",
    ])
    func aPlanIsTheTargetOfItsPeriod(text: String) throws {
        let contents = try turned(text)
        #expect(contents.summary == ["Yield: 1 2", "Scrap: 4 5"])
        #expect(contents.series.map { $0.cells["target"]?.text } == ["8", "6"])
    }

    @Test func rowsKeepTheirNamesWhereEachHasAUnitOfItsOwn() throws {
        let expected = ["Gas [m³]: 1 2 3", "Power [kWh]: 4 5 6"]
        #expect(try turned("KPI,Unit,Jan,Feb,Mar\nGas,m³,1,2,3\nPower,kWh,4,5,6").summary == expected)
        let long = "name,value,unit\nGas,1,m³\nGas,2,m³\nGas,3,m³\nPower,4,kWh\nPower,5,kWh\nPower,6,kWh"
        #expect(try read(long).summary == expected)
    }

    @Test func unitsTotalsAndFailedTargetsAreNoSurprise() throws {
        let contents = try turned("KPI,Goal,Jan,Feb\n,[t],[t],[t]\nYield,#REF!,1,2\nTotal,3,1,2")
        #expect(contents.summary == ["Yield: 1 2", "Total: 1 2"] && contents.warnings.isEmpty)
        #expect(
            contents.noted.contains("t.csv:3: column \"Goal\": note: \"#REF!\"")
                && contents.noted.contains("t.csv:4: note: this looks like a row of totals"))
    }

    @Test func rowsAreToldApartAndTheRestIsNamed() throws {
        let contents = try turned(
            "Site,KPI,Unit,Jan,Feb,Total\nEast,Gas,m³,1,2,3\n,Power,kWh,4,5,9\nWest,Gas,m³,6,7,13\nWest,Gas,m³,8,9,17")
        #expect(
            contents.summary == [
                "East / Gas [m³]: 1 2", "East / Power [kWh]: 4 5", "West / Gas [m³]: 6 7", "West / Gas (2) [m³]: 8 9",
            ])
        #expect(contents.ignoredColumns == ["Total"] && contents.noted.contains("\"Total\" are not drawn"))
    }

    @Test(arguments: [
        "Month,2030,2031\nJan,1,2\nFeb,3,4", "time,2030,2031\n2031-03-04,1,2",
        "name,built,sold\nA,2029,2030\nB,2030,2031",
        "label,value,Jan,Feb\nA,1,2,3", "Team,Jan,Mar,Jun,May,Bo\n1,2,3,4,5,6", "Task,Jan,Max\nA,1,2",
    ])
    func otherTablesAreNotTurned(text: String) throws { #expect(try table(text).turned() == nil) }
}
