import CPango

/// The calls of HarfBuzz's `hb-subset.h`. Only a PDF needs them, and older systems lack them.
private struct Subsetter: Sendable {
    typealias Handle = OpaquePointer?

    static let shared: Subsetter? = try? Subsetter()
    /// `HB_SUBSET_FLAGS_DESUBROUTINIZE` makes each glyph stand alone, and `HB_SUBSET_FLAGS_NOTDEF_OUTLINE` keeps the
    /// shape of glyph 0.
    static let flags: UInt32 = 0x04 | 0x40

    let makeInput: @convention(c) () -> Handle
    let glyphSet, execute, glyphMap: @convention(c) (Handle) -> Handle
    let setFlags: @convention(c) (Handle, UInt32) -> Void
    let makePlan: @convention(c) (Handle, Handle) -> Handle
    let destroyInput, destroyPlan: @convention(c) (Handle) -> Void

    init() throws(TachoError) {
        let library = try LateLibrary(
            "libharfbuzz-subset", versions: [0], purpose: "embed a font", package: "libharfbuzz-subset0")
        makeInput = try library.function("hb_subset_input_create_or_fail")
        glyphSet = try library.function("hb_subset_input_glyph_set")
        setFlags = try library.function("hb_subset_input_set_flags")
        makePlan = try library.function("hb_subset_plan_create_or_fail")
        execute = try library.function("hb_subset_plan_execute_or_fail")
        glyphMap = try library.function("hb_subset_plan_old_to_new_glyph_mapping")
        destroyInput = try library.function("hb_subset_input_destroy")
        destroyPlan = try library.function("hb_subset_plan_destroy")
    }
}

/// The file of a ``Typeface`` as HarfBuzz reads it. Like its typeface, it lives as long as the process.
package struct FontFile: @unchecked Sendable {
    /// A font that holds only some of the file's glyphs.
    package struct Subset {
        /// A whole TrueType file, or the CFF table of an OpenType one.
        package let bytes: [UInt8]
        package let isTrueType: Bool
        /// For each glyph that was asked for, its index in the subset.
        package let indices: [Int]
    }

    /// The tables that a PDF reader needs. HarfBuzz is shown no others, because it would spend most of its time on them.
    private static let neededTables: [String] = [
        "head", "hhea", "hmtx", "maxp", "loca", "glyf", "cvt ", "fpgm", "prep", "CFF ",
    ]
    /// The most that PostScript allows.
    private static let longestName: Int = 63

    private let face: OpaquePointer?
    /// Whether the typeface's glyphs are the file's own, and not a made-up bold or a variation of them.
    private let isUnchanged: Bool

    init(of font: UnsafeMutablePointer<PangoFont>, isEmboldened: Bool) {
        let shaper = pango_font_get_hb_font(font)
        var axisCount: UInt32 = 0
        let axes = hb_font_get_var_coords_normalized(shaper, &axisCount)
        face = hb_face_reference(hb_font_get_face(shaper))
        isUnchanged = !isEmboldened && UnsafeBufferPointer(start: axes, count: Int(axisCount)).allSatisfy { $0 == 0 }
    }

    /// Such as `Inter-SemiBold`, with nothing in it but ASCII letters, digits and hyphens.
    package var postScriptName: String {
        var bytes = [CChar](repeating: 0, count: Self.longestName + 1)
        var count = UInt32(bytes.count)
        hb_ot_name_get_utf8(face, hb_ot_name_id_t(HB_OT_NAME_ID_POSTSCRIPT_NAME), nil, &count, &bytes)
        let name = String(decoding: bytes.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
            .filter { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
        return name.isEmpty ? "Font" : name
    }

    /// The glyph of each character of an ASCII `text`. Characters that the font lacks are left out.
    package func glyphs(of text: String, hasTabularDigits: Bool) -> [(index: UInt32, text: String)] {
        let font = hb_font_create(face)
        let buffer = hb_buffer_create()
        defer {
            hb_buffer_destroy(buffer)
            hb_font_destroy(font)
        }
        hb_buffer_add_utf8(buffer, text, -1, 0, -1)
        hb_buffer_set_direction(buffer, HB_DIRECTION_LTR)
        hb_buffer_set_script(buffer, HB_SCRIPT_LATIN)
        func feature(_ name: String, isOn: Bool) -> hb_feature_t {
            hb_feature_t(tag: hb_tag_from_string(name, -1), value: isOn ? 1 : 0, start: 0, end: UInt32.max)
        }
        let features = [
            feature("tnum", isOn: hasTabularDigits), feature("calt", isOn: false), feature("liga", isOn: false),
        ]
        hb_shape(font, buffer, features, UInt32(features.count))
        var count: UInt32 = 0
        let shaped = hb_buffer_get_glyph_infos(buffer, &count)
        guard count == text.count else { return [] }
        return zip(UnsafeBufferPointer(start: shaped, count: Int(count)), text)
            .filter { $0.0.codepoint != 0 }.map { ($0.codepoint, String($1)) }
    }

    /// Nil if the file does not hold these shapes, if it is neither TrueType nor CFF, or if there is no subsetter.
    package func subset(_ glyphs: [UInt32]) -> Subset? {
        guard isUnchanged, let subsetter = Subsetter.shared, let input = subsetter.makeInput() else { return nil }
        defer { subsetter.destroyInput(input) }
        subsetter.setFlags(input, Subsetter.flags)
        for glyph in glyphs { hb_set_add(subsetter.glyphSet(input), glyph) }

        let source = faceOfNeededTables()
        defer { hb_face_destroy(source) }
        guard let plan = subsetter.makePlan(source, input) else { return nil }
        defer { subsetter.destroyPlan(plan) }
        guard let result = subsetter.execute(plan) else { return nil }
        defer { hb_face_destroy(result) }

        let map = subsetter.glyphMap(plan)
        guard glyphs.allSatisfy({ hb_map_has(map, $0) != 0 }) else { return nil }
        let indices = glyphs.map { Int(hb_map_get(map, $0)) }
        let compact = Self.bytes(taking: Self.table("CFF ", of: result))
        if !compact.isEmpty { return Subset(bytes: compact, isTrueType: false, indices: indices) }
        guard !Self.bytes(taking: Self.table("glyf", of: result)).isEmpty else { return nil }
        return Subset(bytes: Self.bytes(taking: hb_face_reference_blob(result)), isTrueType: true, indices: indices)
    }

    private func faceOfNeededTables() -> OpaquePointer? {
        let builder = hb_face_builder_create()
        for name in Self.neededTables {
            let blob = Self.table(name, of: face)
            if hb_blob_get_length(blob) > 0 { hb_face_builder_add_table(builder, hb_tag_from_string(name, -1), blob) }
            hb_blob_destroy(blob)
        }
        return builder
    }

    private static func table(_ name: String, of face: OpaquePointer?) -> OpaquePointer? {
        hb_face_reference_table(face, hb_tag_from_string(name, -1))
    }

    /// Copies the bytes of `blob`, and releases it.
    private static func bytes(taking blob: OpaquePointer?) -> [UInt8] {
        defer { hb_blob_destroy(blob) }
        var count: UInt32 = 0
        let start = hb_blob_get_data(blob, &count)
        return Array(UnsafeRawBufferPointer(start: start, count: Int(count)))
    }
}
