extension Gauge {
    /// One sentence with the name, value, unit, range and band, for a screen reader or an image's alt text.
    public var spokenDescription: String {
        let name =
            [labels.label.text, label, (labels.label.icon ?? icon)?.name].lazy.compactMap { $0 }.first { !$0.isEmpty }
            ?? (detents == nil ? "Gauge" : "Knob")
        guard let gauge = try? configuration() else { return "\(name): cannot be drawn.".withoutControls }
        let face = gauge.face
        func exact(_ value: Double, unit: String?) -> String {
            var style = self
            (style.decimals, style.unit) = (nil, unit)
            let power = face.numbers.power(for: value)
            return
                (power == 0
                ? face.numbers.quantity(value, unit: unit, power: 0, decimals: nil) : style.quantity(value, face: face))
                .text
        }
        func range(_ from: Double, _ to: Double) -> String {
            let isBare =
                !face.numbers.isCurrency && face.numbers.power(for: from) == 0 && face.numbers.power(for: to) == 0
            return "from \(exact(from, unit: isBare ? nil : unit)) to \(exact(to, unit: unit))"
        }
        func spoken(_ reading: Reading) -> String {
            [reading.value == nil ? nil : reading.text, reading.state.words].compactMap { $0 }.joined(separator: ", ")
        }

        let scale = "a scale \(range(face.scale.minimum, face.scale.maximum))"
        if faceOnly { return "\(name): a blank face with \(scale).".withoutControls }
        let words = words(for: gauge.reading, on: face.scale)
        var parts = [
            (valueLabel.map { "\($0) " } ?? "") + (words.map { "\($0), " } ?? "")
                + "\(spoken(gauge.reading)), on \(scale)"
        ]
        // The numbers behind named steps mean nothing unless the caller chose them.
        if let words, let detents, let fraction = gauge.fraction, face.scale.lower == 0, face.scale.upper == 1,
            words == value.flatMap({ detents.name(of: $0, on: face.scale) })
        {
            let index = detents.index(nearest: fraction, isCyclic: face.scale.isCyclic) % detents.count
            parts = ["\(words), step \(index + 1) of \(detents.count)"]
        }
        if let band = gauge.band {
            let ends = [band.from, band.to].map { $0.isFinite ? $0 : $0.clamped(face.scale.lower, face.scale.upper) }
            parts[0] += band.band.name.map { ", \($0)" } ?? ", in the band \(range(ends[0], ends[1]))"
        }
        if let target, !target.isNaN { parts.append("target \(exact(target, unit: unit))") }
        if let change = gauge.change, let previous {
            parts.append(
                change.sign == 0
                    ? "unchanged"
                    : "\(change.sign > 0 ? "up" : "down") \(change.quantity.text) from \(quantity(previous, face: face).text)"
            )
        }
        parts += gauge.needles.map { "\($0.label ?? "also") \(spoken($0))" }
        if let caption, !caption.isEmpty { parts.append(caption) }
        let sentence = "\(name): \(parts.joined(separator: "; "))"
        return (sentence + (sentence.hasSuffix(".") ? "" : ".")).withoutControls
    }
}
