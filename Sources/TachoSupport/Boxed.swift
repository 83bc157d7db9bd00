/// Keeps a large value apart from the struct that has it, so that copying the struct copies one pointer.
///
/// Copies share the value until one of them changes it, as copies of an array do.
@propertyWrapper @usableFromInline
package struct Boxed<Value: Sendable>: Sendable {
    /// Only a box with one owner is ever changed, so it needs neither a lock nor checks at run time.
    @usableFromInline final class Box: @unchecked Sendable {
        @usableFromInline @exclusivity(unchecked) var value: Value

        @inlinable init(_ value: Value) { self.value = value }
    }

    @usableFromInline var box: Box

    @inlinable package init(wrappedValue: Value) { box = Box(wrappedValue) }

    @inlinable package var wrappedValue: Value {
        _read { yield box.value }
        _modify {
            if !isKnownUniquelyReferenced(&box) { unshare() }
            yield &box.value
        }
    }

    /// Kept out of line, so that the code that copies the value exists once and not in every setter.
    @inlinable @inline(never) mutating func unshare() { box = Box(box.value) }
}

extension Boxed: Equatable where Value: Equatable {
    @inlinable package static func == (left: Boxed, right: Boxed) -> Bool {
        left.box === right.box || left.box.value == right.box.value
    }
}

extension Boxed: Hashable where Value: Hashable {
    @inlinable package func hash(into hasher: inout Hasher) { box.value.hash(into: &hasher) }
}
