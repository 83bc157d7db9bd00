extension Palette {
    /// The scene's own colours, with their alphas, and its pixels as indexes into them; nil if it has more than 256,
    /// or is to have other colours than its own.
    static func exact(for scene: Scene) throws(TachoError) -> IndexedPixels? {
        let region = scene.geometry.region
        guard scene.finish.palette == nil, !scene.finish.isGray, Slabs(scene.geometry).count <= 4 else {
            return nil
        }
        let pixels = try scene.painted()
        var places: [UInt32: UInt8] = [:]
        var colors: [Color] = []
        var indexes = [UInt8](repeating: 0, count: region.width * region.height)
        var last: (word: UInt32, index: UInt8)?
        for place in indexes.indices {
            let word = pixels.start.load(fromByteOffset: place * 4, as: UInt32.self)
            if word != last?.word {
                guard places[word] != nil || colors.count < 256 else { return nil }
                let index = places[word] ?? UInt8(colors.count)
                if places.updateValue(index, forKey: word) == nil { colors.append(Pixels.color(of: word)) }
                last = (word, index)
            }
            indexes[place] = last?.index ?? 0
        }
        return IndexedPixels(indexes, palette: Palette(unchecked: colors), of: scene)
    }
}
