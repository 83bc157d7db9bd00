/// Where a file's bytes go as they are made.
package protocol ByteSink: AnyObject {
    func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError)
}

extension ByteSink {
    package func write(_ data: Data) throws(TachoError) {
        try data.withUnsafeBytes { bytes in Result { () throws(TachoError) in try write(bytes) } }.get()
    }

    package func write(_ bytes: [UInt8]) throws(TachoError) {
        try bytes.withUnsafeBytes { bytes in Result { () throws(TachoError) in try write(bytes) } }.get()
    }
}

package final class MemorySink: ByteSink {
    package private(set) var data: Data = Data()

    package init() {}

    package func write(_ bytes: UnsafeRawBufferPointer) { data.append(bytes.bindMemory(to: UInt8.self)) }
}

/// An open file that someone else closes, such as standard output.
package final class DescriptorSink: ByteSink {
    private let descriptor: Int32
    private let name: String

    package init(descriptor: Int32, name: String) { (self.descriptor, self.name) = (descriptor, name) }

    package func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError) {
        var offset = 0
        while offset < bytes.count, let start = bytes.baseAddress {
            let written = Foundation.write(descriptor, start + offset, bytes.count - offset)
            if written >= 0 {
                offset += written
            } else if errno == EAGAIN {
                var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                throw .system("write", name)
            }
        }
    }
}
