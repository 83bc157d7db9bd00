import TestSupport
import Testing

struct CacheTests {
    private static let first: Cache<Int, Int> = Cache(.unlimited)
    private static let second: Cache<Int, Int> = Cache(.unlimited)

    @Test func allCachesTogetherStayWithinTheBudget() {
        let store = CacheStore(budget: 1000)
        store.use {
            for key in 0..<200 {
                let cache = key % 30 < 20 ? Self.first : Self.second
                cache.insert(key, for: key, bytes: 1 + key * 37 % 500)
                #expect(cache[key] == key)
                #expect(store.byteCount <= 1000)
            }
        }
    }

    @Test func aStoreKeepsItsValuesToItselfAndFreesThem() {
        final class Value {}
        let cache = Cache<Int, Value>(.small)
        weak var value: Value?
        CacheStore().use {
            value = cache.insert(Value(), for: 1, bytes: 1)
            CacheStore().use { #expect(cache[1] == nil) }
            #expect(value != nil && cache[1] === value)
        }
        #expect(value == nil && cache[1] == nil)
    }

    @Test func aPipelinesThreadsUseItsCallersStore() throws {
        let store = CacheStore()
        try store.use {
            try Pipeline.run(over: 0..<200, threads: 4) { _ in
                CacheStore.current === store
            } finish: { _, isSame in
                #expect(isSame)
            }
        }
    }

    @Test(arguments: OutputFormat.allCases) func theBytesDoNotDependOnWhatIsKept(format: OutputFormat) throws {
        let gauges = (0..<4).map { Gauge(value: Double($0) * 21, label: "Pump \($0)") }
        let files = try [0, 40_000, CacheStore.standardBudget].map { budget in
            try CacheStore(budget: budget).use {
                try gauges.map { try $0.data(format) } + [Dashboard { for gauge in gauges { gauge } }.data(format)]
            }
        }
        #expect(files[0] == files[1] && files[0] == files[2])
    }
}

@Test(arguments: [PartsStyle.steel, .stat]) func pixelsReuseAFaceAndComeOutTheSame(style: PartsStyle) throws {
    let store = CacheStore()
    try store.use {
        let gauge = Gauge(value: 40).gaugeStyle(style)
        let first = try gauge.pixels()
        let before = store.byteCount
        #expect(try gauge.pixels().data == first.data && gauge.pixels().data == first.data)
        #expect(store.byteCount - before >= first.data.count)
    }
}
