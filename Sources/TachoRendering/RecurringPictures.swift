/// Knows the recurring pictures that a file has met, so that it can store each once.
///
/// Equal pictures count as one, so that what a cache of faces has kept or dropped never changes the file.
struct RecurringPictures<Stored> {
    final class Entry {
        fileprivate let picture: Picture
        var uses: Int = 0
        var stored: Stored?

        fileprivate init(_ picture: Picture) { self.picture = picture }
    }

    private static var capacity: Int { 1024 }

    /// By a hash of the marks' bounds and text.
    private var entries: [Int: [Entry]] = [:]
    private var byIdentifier: [Int: Entry] = [:]
    private var count: Int = 0

    mutating func entry(for picture: Picture) -> Entry {
        if let known = byIdentifier[picture.identifier] { return known }
        var hasher = Hasher()
        for mark in picture.marks { mark.hashRoughly(into: &hasher) }
        let key = hasher.finalize()
        let known = entries[key]?.last { $0.picture == picture }
        let entry = known ?? Entry(picture)
        if known == nil {
            entries[key, default: []].append(entry)
            count += 1
        }
        byIdentifier[picture.identifier] = entry
        return entry
    }

    /// Keeps memory from growing with faces that never come again.
    mutating func forgetIfFull() {
        byIdentifier.removeAll(keepingCapacity: true)
        if count > Self.capacity { self = RecurringPictures() }
    }
}
