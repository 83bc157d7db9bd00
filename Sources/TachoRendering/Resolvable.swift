/// A drawable whose settings are worked out once, before its size, marks and description are asked for.
package protocol Resolvable {
    /// The value that all of those are read from.
    func resolved(for format: OutputFormat) throws(TachoError) -> any Drawable
}

extension Drawable {
    /// What is rendered in the drawable's place.
    package func ready(for format: OutputFormat) throws(TachoError) -> any Drawable {
        try (self as? any Resolvable)?.resolved(for: format) ?? self
    }
}
