/// The pixels of the marks with which two different faces both begin, such as a bezel under bands of their own.
final class Underlay: Sendable {
    private struct Slot {
        var lastFace: Picture?
        var underlay: Underlay?
    }

    private static let budget: Int = 40 << 20
    private static let slots: BoundedCache<Scene.FacePlacement, Locked<Slot>> = BoundedCache(bytes: budget)

    private let marks: ArraySlice<Mark>
    private let pixels: Memory

    /// What the face of `scene` shares with the faces before it at that size, if anything.
    static func shared(for scene: Scene) throws(TachoError) -> Underlay? {
        let region = scene.geometry.region
        guard region.byteCount <= budget / 2, let (face, placement) = scene.face else { return nil }
        let slot =
            slots[placement] ?? slots.insert(Locked(Slot()), for: placement, bytes: region.byteCount + face.byteCount)
        let (last, known) = slot.withLock { slot in
            defer { slot.lastFace = face }
            return (slot.lastFace, slot.underlay)
        }
        if let known, face.marks.starts(with: known.marks) { return known }
        let count = zip(face.marks, last?.marks ?? []).prefix { $0 == $1 }.count
        guard count > 0 else { return nil }
        let made = try Underlay(face.marks.prefix(count), of: scene, transform: placement.transform)
        slot.withLock { $0.underlay = made }
        return made
    }

    private init(_ marks: ArraySlice<Mark>, of scene: Scene, transform: Transform) throws(TachoError) {
        self.marks = marks
        pixels = try scene.painted(marks: marks, transform: transform)
    }

    /// Paints all of `scene`, starting from these pixels.
    func paint(_ scene: Scene, in slab: PixelRegion, into target: UnsafeMutableRawPointer) throws(TachoError) {
        guard let (face, placement) = scene.face else { return }
        target.copyMemory(from: pixels.start + slab.y * slab.width * 4, byteCount: slab.byteCount)
        try scene.paint(face.marks.dropFirst(marks.count), transform: placement.transform, in: slab, onto: target)
        try scene.paintOverFace(in: slab, onto: target)
    }
}
