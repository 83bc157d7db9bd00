/// One slab of an instrument's face, with any stage, and of its glass. The rest of a reading is painted over a copy.
struct FaceRaster {
    private static let cache: RasterCache<RasterKey, Memory> = RasterCache()
    /// A ground or a glass with more marks is a material, such as spun metal, and is too slow to paint twice.
    private static let mostCheapMarks: Int = 32

    let slab: PixelRegion
    private let pixels: Memory
    private let glass: Sprite?

    /// Each layer is painted over the kept pixels of those below it, as a face with bands of its own is over its ground.
    init(_ layers: SceneLayers, in slab: PixelRegion, of scene: Scene) throws(TachoError) {
        typealias Make = () throws(TachoError) -> Memory
        func kept(_ key: RasterKey, isDear: Bool = false, make: Make) throws(TachoError) -> Memory {
            try Self.cache.value(for: key, isDear: isDear) { _ throws(TachoError) in (try make(), slab.byteCount) }
        }
        func alone(_ layer: PlacedPicture, on background: Color?) throws(TachoError) -> Memory {
            try kept(
                RasterKey(layer, on: background, in: slab), isDear: layer.picture.marks.count > Self.mostCheapMarks
            ) { () throws(TachoError) in
                try scene.painted(layer, on: background, in: slab)
            }
        }
        func face() throws(TachoError) -> Memory {
            try kept(RasterKey(layers.face, on: scene.background, in: slab)) { () throws(TachoError) in
                let pixels = try Memory.unshared(alone(layers.ground, on: scene.background))
                try scene.paintOverGround(of: layers, in: slab, onto: pixels.start)
                return pixels
            }
        }
        self.slab = slab
        glass = try layers.glass.map { glass throws(TachoError) in
            Sprite(pixels: try alone(glass, on: nil), region: slab)
        }
        guard let stage = layers.stage else {
            pixels = try face()
            return
        }
        pixels = try kept(RasterKey(layers.face, stage, on: scene.background, in: slab)) { () throws(TachoError) in
            let pixels = try Memory.unshared(face())
            try scene.paintWithSprites(stage.picture.marks[...], in: slab, onto: pixels.start)
            return pixels
        }
    }

    /// The face with its glass and no reading.
    func still(_ layers: SceneLayers, of scene: Scene) throws(TachoError) -> Memory {
        guard let layer = layers.glass, let glass else { return pixels }
        let still = try pixels.copy()
        scene.lay(layer, kept: glass, over: still.start, in: slab)
        return still
    }

    /// Paints `region`, which lies within the slab, in place of whatever `target` held.
    func paint(_ layers: SceneLayers, of scene: Scene, in region: PixelRegion, into target: UnsafeMutableRawPointer)
        throws(TachoError)
    {
        let (source, length) = (pixels.start + slab.offset(of: region), region.width * 4)
        for row in 0..<region.height {
            (target + row * length).copyMemory(from: source + row * slab.width * 4, byteCount: length)
        }
        try scene.paintReading(of: layers, in: region, onto: target, keptGlass: glass)
    }
}

extension Scene {
    /// A picture with more slabs than this is too large for its face to be kept.
    private static let mostKeptSlabs: Int = 8

    /// Nil unless the picture is one instrument, whose face is worth keeping.
    var keptLayers: SceneLayers? { Slabs(geometry).count <= Self.mostKeptSlabs ? layers : nil }
}
