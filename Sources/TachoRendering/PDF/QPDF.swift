/// The calls of libqpdf's `qpdf-c.h` that read, edit and write a file.
struct QPDF: @unchecked Sendable {
    typealias File = OpaquePointer?
    typealias Object = UInt32
    typealias Text = UnsafePointer<CChar>?
    typealias Setter = @convention(c) (File, Int32) -> Void

    static let shared: Result<QPDF, TachoError> = Result(catching: QPDF.init)

    let create: @convention(c) () -> File
    let destroy: @convention(c) (UnsafeMutablePointer<File>) -> Void
    let silenceErrors: @convention(c) (File) -> Void
    let suppressWarnings: Setter
    let hasError: @convention(c) (File) -> Int32
    let error: @convention(c) (File) -> OpaquePointer?
    let errorText: @convention(c) (File, OpaquePointer?) -> Text
    let readFile: @convention(c) (File, Text, Text) -> Int32
    let readMemory: @convention(c) (File, Text, UnsafeRawPointer?, UInt64, Text) -> Int32

    let trailer: @convention(c) (File) -> Object
    let value: @convention(c) (File, Object, Text) -> Object
    let item: @convention(c) (File, Object, Int32) -> Object
    let object: @convention(c) (File, Int32, Int32) -> Object
    let number, integer: @convention(c) (File, Object) -> Int32
    let isDictionary: @convention(c) (File, Object, Text, Text) -> Int32
    let isStream: @convention(c) (File, Object) -> Int32
    let isName: @convention(c) (File, Object, Text) -> Int32
    let parse: @convention(c) (File, Text) -> Object
    let makeIndirect: @convention(c) (File, Object) -> Object
    let set: @convention(c) (File, Object, Text, Object) -> Void
    let remove: @convention(c) (File, Object, Text) -> Void
    let has: @convention(c) (File, Object, Text) -> Int32
    let append: @convention(c) (File, Object, Object) -> Void
    let release: @convention(c) (File, Object) -> Void
    let newStream: @convention(c) (File) -> Object
    let streamDictionary: @convention(c) (File, Object) -> Object
    let pageContent:
        @convention(c) (File, Object, UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>, UnsafeMutablePointer<Int>) ->
            Int32
    let replaceStream: @convention(c) (File, Object, UnsafeRawPointer?, Int, Object, Object) -> Void

    let beginFile: @convention(c) (File, Text) -> Int32
    let beginMemory: @convention(c) (File) -> Int32
    let setObjectStreams, setDecodeLevel, setDeterministicID: Setter
    let write: @convention(c) (File) -> Int32
    let buffer: @convention(c) (File) -> UnsafeRawPointer?
    let bufferLength: @convention(c) (File) -> Int

    init() throws(TachoError) {
        let library = try LateLibrary(
            "libqpdf", versions: [32, 31, 30, 29, 28], purpose: "write a PDF", package: "qpdf")
        create = try library.function("qpdf_init")
        destroy = try library.function("qpdf_cleanup")
        silenceErrors = try library.function("qpdf_silence_errors")
        suppressWarnings = try library.function("qpdf_set_suppress_warnings")
        hasError = try library.function("qpdf_has_error")
        error = try library.function("qpdf_get_error")
        errorText = try library.function("qpdf_get_error_full_text")
        readFile = try library.function("qpdf_read")
        readMemory = try library.function("qpdf_read_memory")
        trailer = try library.function("qpdf_get_trailer")
        value = try library.function("qpdf_oh_get_key")
        item = try library.function("qpdf_oh_get_array_item")
        object = try library.function("qpdf_get_object_by_id")
        number = try library.function("qpdf_oh_get_object_id")
        integer = try library.function("qpdf_oh_get_int_value_as_int")
        isDictionary = try library.function("qpdf_oh_is_dictionary_of_type")
        isStream = try library.function("qpdf_oh_is_stream")
        isName = try library.function("qpdf_oh_is_name_and_equals")
        parse = try library.function("qpdf_oh_parse")
        makeIndirect = try library.function("qpdf_make_indirect_object")
        set = try library.function("qpdf_oh_replace_key")
        remove = try library.function("qpdf_oh_remove_key")
        has = try library.function("qpdf_oh_has_key")
        append = try library.function("qpdf_oh_append_item")
        release = try library.function("qpdf_oh_release")
        newStream = try library.function("qpdf_oh_new_stream")
        streamDictionary = try library.function("qpdf_oh_get_dict")
        pageContent = try library.function("qpdf_oh_get_page_content_data")
        replaceStream = try library.function("qpdf_oh_replace_stream_data")
        beginFile = try library.function("qpdf_init_write")
        beginMemory = try library.function("qpdf_init_write_memory")
        setObjectStreams = try library.function("qpdf_set_object_stream_mode")
        setDecodeLevel = try library.function("qpdf_set_decode_level")
        setDeterministicID = try library.function("qpdf_set_deterministic_ID")
        write = try library.function("qpdf_write")
        buffer = try library.function("qpdf_get_buffer")
        bufferLength = try library.function("qpdf_get_buffer_length")
    }
}
