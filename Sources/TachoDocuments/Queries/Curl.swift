import CCurl

/// The calls of libcurl's `easy.h`. It brings dozens of libraries, which would slow every start.
private struct Curl: @unchecked Sendable {
    typealias Handle = UnsafeMutableRawPointer?

    static let shared: Result<Curl, TachoError> = Result(catching: Curl.init)

    let make: @convention(c) () -> Handle
    let reset, discard, freeList: @convention(c) (Handle) -> Void
    let perform: @convention(c) (Handle) -> Int32
    let append: @convention(c) (Handle, UnsafePointer<CChar>) -> Handle
    let errorText: @convention(c) (Int32) -> UnsafePointer<CChar>
    let set, get: UnsafeMutableRawPointer

    init() throws(TachoError) {
        let library = try LateLibrary("libcurl", versions: [4], purpose: "query a server", package: "libcurl4")
        make = try library.function("curl_easy_init")
        reset = try library.function("curl_easy_reset")
        discard = try library.function("curl_easy_cleanup")
        freeList = try library.function("curl_slist_free_all")
        perform = try library.function("curl_easy_perform")
        append = try library.function("curl_slist_append")
        errorText = try library.function("curl_easy_strerror")
        set = try library.function("curl_easy_setopt")
        get = try library.function("curl_easy_getinfo")
        let start: @convention(c) (Int) -> Int32 = try library.function("curl_global_init")
        let everything = 3
        guard start(everything) == 0 else { throw TachoError(.rendering, "libcurl could not be started") }
    }
}

/// One of libcurl's handles, which keeps its connection open between requests. One thread uses it at a time.
final class Connection: @unchecked Sendable {
    /// The numbers of libcurl's `CURLOPT_` names.
    private enum Option: Int32 {
        case noProgress = 43
        case noSignal = 99
        case timeoutMilliseconds = 155
        case writeData = 10001
        case url = 10002
        case errorBuffer = 10010
        case userAgent = 10018
        case headers = 10023
        case certificates = 10065
        case acceptEncoding = 10102
        case postFields = 10165
        case noProxy = 10177
        case writeFunction = 20011
        case progressFunction = 20219
    }

    /// The numbers of its `CURLINFO_` names.
    private enum Info: Int32 {
        case status = 0x200002
        case retryAfter = 0x600039
    }

    /// The numbers of those of its `CURLE_` names that have a message of Tacho's.
    private enum Failure: Int32 {
        case cutOff = 18
        case notWritten = 23
        case timedOut = 28
        case unknownCertificate = 60
    }

    private static let errorSize: Int = 256

    private let curl: Curl
    private let handle: UnsafeMutableRawPointer
    private var body: Data = Data()

    init() throws(TachoError) {
        curl = try Curl.shared.get()
        guard let handle = curl.make() else { throw TachoError(.rendering, "libcurl could not be started") }
        self.handle = handle
    }

    deinit { curl.discard(handle) }

    /// Posts `form` if there is one, and follows no redirect. A server that `isLocal` needs no proxy and no compression.
    func send(to url: String, form: String?, headers: [String], timeout: TimeInterval, isLocal: Bool) throws(TachoError)
        -> PrometheusReply
    {
        // An empty Expect spares a long query a round trip.
        let list = (headers + ["Expect:"]).reduce(nil) { curl.append($0, $1) }
        let reason = UnsafeMutablePointer<CChar>.allocate(capacity: Self.errorSize)
        reason.initialize(repeating: 0, count: Self.errorSize)
        defer {
            curl.reset(handle)
            curl.freeList(list)
            reason.deallocate()
            body = Data()
        }
        set(.url, url)
        set(.userAgent, "Tacho")
        set(isLocal ? .noProxy : .acceptEncoding, isLocal ? "*" : "")
        if let form { set(.postFields, form) }
        if let file = ProcessInfo.processInfo.environment["SSL_CERT_FILE"], !file.isEmpty { set(.certificates, file) }
        set(.headers, pointer: list)
        set(.errorBuffer, pointer: reason)
        set(.noSignal, 1)
        set(.timeoutMilliseconds, Int((timeout * 1000).clamped(1, 2e9)))
        setCallbacks()
        let code = curl.perform(handle)
        try Cancellation.check()
        guard code == 0 else {
            let words = reason.pointee == 0 ? String(cString: curl.errorText(code)) : String(cString: reason)
            throw Self.error(Failure(rawValue: code), words: words, timeout: timeout)
        }
        let wait = value(of: .retryAfter)
        return PrometheusReply(status: value(of: .status), body: body, retryAfter: wait > 0 ? Double(wait) : nil)
    }

    private func setCallbacks() {
        let write: tacho_curl_writer = { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            let connection = Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue()
            guard count <= PrometheusReply.sizeLimit - connection.body.count else { return 0 }
            connection.body.append(UnsafeRawPointer(bytes).assumingMemoryBound(to: UInt8.self), count: count)
            return count
        }
        let watch: tacho_curl_watcher = { _, _, _, _, _ in (try? Cancellation.check()) == nil ? 1 : 0 }
        set(.writeFunction, pointer: unsafeBitCast(write, to: UnsafeRawPointer.self))
        set(.writeData, pointer: Unmanaged.passUnretained(self).toOpaque())
        set(.progressFunction, pointer: unsafeBitCast(watch, to: UnsafeRawPointer.self))
        set(.noProgress, 0)
    }

    private static func error(_ failure: Failure?, words: String, timeout: TimeInterval) -> TachoError {
        switch failure {
        case .cutOff: TachoError("the reply was cut off: \(words)")
        case .notWritten: .replyTooLarge
        case .timedOut:
            TachoError(
                Problem(
                    .error, "there was no whole reply within the limit of \(timeout.typed) s",
                    hint: "allow longer with \(setting: .timeout)"))
        case .unknownCertificate:
            TachoError(words, hint: "to trust your own authority, name its certificate's file in SSL_CERT_FILE")
        case nil: TachoError("there was no reply: \(words)")
        }
    }

    private func set(_ option: Option, _ number: Int) { tacho_curl_number(curl.set, handle, option.rawValue, number) }
    private func set(_ option: Option, _ text: String) { text.withCString { set(option, pointer: $0) } }
    private func set(_ option: Option, pointer: UnsafeRawPointer?) {
        tacho_curl_pointer(curl.set, handle, option.rawValue, pointer)
    }

    private func value(of info: Info) -> Int {
        var value = 0
        withUnsafeMutablePointer(to: &value) { _ = tacho_curl_pointer(curl.get, handle, info.rawValue, $0) }
        return value
    }
}
