/// One of Grafana's units, as the keys that write its numbers.
struct Unit {
    /// Each is Grafana's name and the symbol. These take no prefix. Counts are among them, since no one reads 0.5
    /// requests as 500 m.
    private static let plain: String = """
        none= short= string= locale= hex= hex0x= percent=% humidity=%H dB=dB dBm=dBm pixel=px candela=cd accMS2=m/s² \
        accFS2=ft/s² accG=g degree=° radian=rad grad=grad arcmin=arcmin arcsec=arcsec areaM2=m² areaF2=ft² areaMI2=mi² \
        acres=ac hectares=ha mflops=MFLOPS gflops=GFLOPS tflops=TFLOPS pflops=PFLOPS eflops=EFLOPS zflops=ZFLOPS \
        yflops=YFLOPS ppm=ppm conppb=ppb conngm3=ng/m³ conngNm3=ng/Nm³ conμgm3=µg/m³ conμgNm3=µg/Nm³ conmgm3=mg/m³ \
        conmgNm3=mg/Nm³ congm3=g/m³ congNm3=g/Nm³ conmgdL=mg/dL conmmolL=mmol/L currencyUSD=$ currencyGBP=£ \
        currencyEUR=€ currencyJPY=¥ currencyRUB=₽ currencyUAH=₴ currencyBRL=R$ currencyINR=₹ currencyKRW=₩ \
        currencyTRY=₺ Wm2=W/m² kwattm=kW·min flowgpm=gal/min flowcms=m³/s flowcfs=ft³/s flowcfm=ft³/min litreh=L/h \
        flowlpm=L/min flowmlpm=mL/min lux=lx lumens=lm forcekNm=kNm KHs=kH/s MHs=MH/s GHs=GH/s THs=TH/s PHs=PH/s \
        EHs=EH/s masslb=lb masst=t lengthin=in lengthft=ft lengthmi=mi lengthcm=cm pressurehpa=hPa pressurekpa=kPa \
        pressurehg=inHg pressurepsi=psi radmsv=mSv radusv=µSv radmsvh=mSv/h radusvh=µSv/h rotrpm=rpm rotrads=rad/s \
        rotdegs=°/s celsius=°C fahrenheit=°F kelvin=K timeticks=cs pps=p/s cps=c/s ops=ops/s reqps=req/s rps=rd/s \
        wps=wr/s iops=io/s eps=evt/s mps=msg/s recps=rec/s rowsps=rows/s cpm=c/min opm=ops/min reqpm=req/min \
        rpm=rd/min wpm=wr/min epm=evt/min mpm=msg/min recpm=rec/min rowspm=rows/min velocityms=m/s velocitykmh=km/h \
        velocitymph=mph velocityknot=kn m3=m³ Nm3=Nm³ dm3=dm³ gallons=gal mhenry=mH µhenry=µH
        """
    /// These step by 1000, from the prefix that they have.
    private static let decimal: String = """
        sishort= flops=FLOPS decbytes=B deckbytes=kB decmbytes=MB decgbytes=GB dectbytes=TB decpbytes=PB decbits=bit \
        Bps=B/s KBs=kB/s MBs=MB/s GBs=GB/s TBs=TB/s PBs=PB/s bps=bit/s Kbits=kbit/s Mbits=Mbit/s Gbits=Gbit/s \
        Tbits=Tbit/s Pbits=Pbit/s watt=W kwatt=kW megwatt=MW gwatt=GW mwatt=mW voltamp=VA kvoltamp=kVA \
        voltampreact=var kvoltampreact=kvar watth=Wh kwatth=kWh mwatth=MWh watthperkg=Wh/kg amph=Ah kamph=kAh \
        mamph=mAh joule=J ev=eV amp=A kamp=kA mamp=mA volt=V kvolt=kV mvolt=mV mohm=mΩ ohm=Ω kohm=kΩ Mohm=MΩ farad=F \
        µfarad=µF nfarad=nF pfarad=pF ffarad=fF henry=H forceNm=Nm forceN=N forcekN=kN Hs=H/s massmg=mg massg=g \
        masskg=kg lengthmm=mm lengthm=m lengthkm=km pressurembar=mbar pressurebar=bar pressurekbar=kbar pressurepa=Pa \
        radbq=Bq radci=Ci radgy=Gy radrad=rad radsv=Sv radrem=rem radexpckg=C/kg radr=R radsvh=Sv/h hertz=Hz \
        rothz=Hz rotkhz=kHz rotmhz=MHz rotghz=GHz ns=ns µs=µs mlitre=mL litre=L
        """
    /// These step by 1024.
    private static let binary: String = """
        bytes=B kbytes=KiB mbytes=MiB gbytes=GiB tbytes=TiB pbytes=PiB bits=bit binBps=B/s KiBs=KiB/s MiBs=MiB/s \
        GiBs=GiB/s TiBs=TiB/s PiBs=PiB/s binbps=bit/s Kibits=Kibit/s Mibits=Mibit/s Gibits=Gibit/s Tibits=Tibit/s \
        Pibits=Pibit/s
        """
    private static let durations: String = """
        ms=ms s=s m=min h=h d=d dtdurationms=ms dtdurations=s dthms=s dtdhms=s clockms=ms clocks=s
        """
    private static let truths: [String: String] = [
        "bool": "True/False", "bool_yes_no": "Yes/No", "bool_on_off": "On/Off",
    ]

    private static let known: [String: Unit] = {
        let groups = [
            (plain, Unit()), (decimal, Unit(prefix: "si")), (binary, Unit(prefix: "binary")),
            (durations, Unit(format: "duration")), ("percentunit=", Unit(format: "percent")),
            ("sci=", Unit(format: "scientific")),
        ]
        var known: [String: Unit] = [:]
        for (pairs, model) in groups {
            for pair in pairs.split(separator: " ").map({ $0.split(separator: "=") }) {
                known[String(pair[0])] = model
                known[String(pair[0])]?.symbol = pair.dropFirst().first.map(String.init)
            }
        }
        return known
    }()

    private var symbol, prefix, format: String?
    /// What 0 and 1 are called, if it is a truth value.
    private(set) var words: [String] = []

    /// A name that Grafana does not know is the symbol itself, there as here.
    static func named(_ name: String?) throws(Uncovered) -> Unit {
        guard let name else { return Unit() }
        if let unit = known[name] { return unit }
        if name.hasPrefix("dateTime") || name.hasPrefix("time:") { throw Uncovered("the unit \(name.quoted)") }
        let parts = (truths[name].map { "bool:" + $0 } ?? name).split(separator: ":").map(\.trimmed)
        switch (parts.first, parts.count) {
        case ("bool", 2):
            let words = parts[1].split(separator: "/").map(String.init)
            return Unit(words: [words.dropFirst().first ?? "-", words.first ?? "-"])
        case ("si", 2): return Unit(symbol: parts[1], prefix: "si")
        case ("suffix", 2), ("prefix", 2), ("count", 2), ("currency", 2): return Unit(symbol: parts[1])
        case ("currency", 3...): return Unit(symbol: parts[2])
        default: return Unit(symbol: name.hasPrefix("currency") ? String(name.dropFirst("currency".count)) : name)
        }
    }

    /// The ends that it implies.
    var range: ClosedRange<Double>? { format == "percent" ? 0...1 : symbol == "%" ? 0...100 : nil }

    var keys: Keys { ["unit": symbol.map(Placeholders.escaped), "unitPrefix": prefix, "numberFormat": format] }

    /// Whether numbers of both can lie on one scale.
    func isLike(_ other: Unit) -> Bool { symbol == other.symbol && format == other.format }
}
