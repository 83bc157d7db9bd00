import CVectors

/// A column of numbers in its packed bytes, which are lent for the length of a call.
struct PackedColumn {

    let packing: Packing
    let bytes: UnsafeRawPointer

    subscript(index: Int) -> Double {
        var number = 0.0
        forEach(index..<index + 1) { number = $1 }
        return number
    }

    /// Hands each of the numbers at `indices` to `body`, with its index.
    @inline(__always)
    func forEach(_ indices: Range<Int>, _ body: (Int, Double) -> Void) {
        let scale = packing.scale
        switch packing.width {
        case 1: for index in indices { body(index, number(of: load(index) as UInt8, scale: scale)) }
        case 2: for index in indices { body(index, number(of: load(index) as UInt16, scale: scale)) }
        case 4: for index in indices { body(index, number(of: load(index) as UInt32, scale: scale)) }
        default: for index in indices { body(index, load(index)) }
        }
    }

    /// The tally of the readings at `indices`. `time` gives that of an index.
    @inline(__always)
    func tally(of indices: Range<Int>, time: (Int) -> Double) -> Tally {
        guard packing.decimals != nil, indices.count > 1 else {
            var tally = Tally()
            forEach(indices) { if $1.isFinite { tally.add(Sample(time: time($0), value: $1)) } }
            return tally
        }
        let codes = tacho_sum_up_codes(bytes + indices.lowerBound * packing.width, indices.count, packing.width)
        guard codes.count > 0, let first = indices.first(where: { self[$0].isFinite }),
            let last = indices.last(where: { self[$0].isFinite })
        else { return Tally() }
        let scale = packing.scale
        return Tally(
            count: Int(codes.count), first: Sample(time: time(first), value: self[first]),
            last: Sample(time: time(last), value: self[last]), lowest: number(of: codes.lowest, scale: scale),
            highest: number(of: codes.highest, scale: scale),
            sum: ExactSum(units: Int(codes.sum) + Int(packing.base) * Int(codes.count), scale: scale))
    }

    /// The first index that holds `reading`, which must be among the first `count`.
    func firstIndex(of reading: Double, count: Int) -> Int {
        guard packing.decimals != nil else { return (0..<count).first { load($0) == reading } ?? 0 }
        return tacho_find_code(
            bytes, count, packing.width, UInt32((reading * packing.scale).nearestWhole - packing.base))
    }

    @inline(__always)
    private func load<Value: BitwiseCopyable>(_ index: Int) -> Value {
        bytes.loadUnaligned(fromByteOffset: index &* MemoryLayout<Value>.size, as: Value.self)
    }

    @inline(__always)
    private func number<Code: Packing.Code>(of code: Code, scale: Double) -> Double {
        let missing = code == Code.max ? Sample.noData : Sample.blank
        return code < Code.max - 1 ? (Double(Int64(truncatingIfNeeded: code)) + packing.base) / scale : missing
    }
}
