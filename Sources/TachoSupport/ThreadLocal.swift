/// An object of which each thread has its own, made on first use and released when the thread ends.
package struct ThreadLocal<Value: AnyObject>: Sendable {
    private let key: pthread_key_t
    private let make: @Sendable () -> Value

    /// The system has few keys and this never gives its own back, so keep it in a static constant.
    package init(_ make: @escaping @Sendable () -> Value) {
        key = makeThreadKey()
        self.make = make
    }

    package var value: Value {
        if let pointer = pthread_getspecific(key) { return Unmanaged<Value>.fromOpaque(pointer).takeUnretainedValue() }
        let value = make()
        pthread_setspecific(key, Unmanaged.passRetained(value).toOpaque())
        return value
    }
}

private func makeThreadKey() -> pthread_key_t {
    var key = pthread_key_t()
    pthread_key_create(&key) { (pointer: UnsafeMutableRawPointer?) in
        if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
    }
    return key
}
