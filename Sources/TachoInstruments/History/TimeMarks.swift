/// The ticks and words along a time axis: the finest that have room, in the reader's language and zone.
package struct TimeMarks: Sendable {
    private struct Key: Hashable {
        let axis: TimeAxis
        let width, textSize: CGFloat
        let face: Face
    }

    private struct Face: Hashable {
        let theme: Theme
        let numbers: NumberStyle
    }

    /// The tiles of a page share one axis, and writing dates is slow.
    private static let known: Cache<Key, TimeMarks> = Cache(.small)

    /// All places are measured from the start of the axis.
    package private(set) var ticks: [CGFloat] = []
    /// Each with the place at which it begins.
    package private(set) var labels: [(row: TextRow, x: CGFloat)] = []

    package static func of(_ axis: TimeAxis, width: CGFloat, textSize: CGFloat, theme: Theme, numbers: NumberStyle)
        -> TimeMarks
    {
        let key = Key(axis: axis, width: width, textSize: textSize, face: Face(theme: theme, numbers: numbers))
        if let marks = known[key] { return marks }
        let marks = Chooser(key: key, writer: TimeWriter(axis: axis, numbers: numbers)).marks
        return known.insert(marks, for: key, bytes: 500 + 400 * marks.labels.count)
    }

    private struct Chooser {
        /// In ems: the least step, the least space between the names of days or months, and between other labels.
        private static let room: (step: CGFloat, betweenNames: CGFloat, betweenTimes: CGFloat) = (1.05, 0.45, 0.9)
        /// A wide axis has no more times of day or numbers than one for so many ems.
        private static let sparseness: CGFloat = 0.6

        let key: Key
        let writer: TimeWriter

        private var axis: TimeAxis { key.axis }

        var marks: TimeMarks {
            guard axis.span.lowerBound < axis.span.upperBound else {
                return moments([axis.span.lowerBound])
            }
            guard axis.runs.count == 1 else { return moments(axis.runs.map(\.lowerBound)) }
            let least = axis.bucketStep(width: key.width, narrowest: key.textSize * Self.room.step).length
            // Marks between the readings would promise a detail that they do not have.
            for step in TimeStep.steps(from: max(least, axis.readingStep * 0.9), for: axis.timing).prefix(12) {
                for form in writer.forms(for: step) {
                    if let marks = marks(every: step, in: form) { return marks }
                }
            }
            return moments([axis.span.lowerBound, axis.span.upperBound])
        }

        private func x(_ time: Double) -> CGFloat { axis.fraction(of: time) * key.width }

        private func row(_ text: String) -> TextRow {
            TextRow(text, size: key.textSize, color: .muted, theme: key.face.theme)
        }

        /// Nil if they crowd each other, or none has a label.
        private func marks(every step: TimeStep, in form: TimeWriter.Form) -> TimeMarks? {
            let pitch = step.length / axis.resolution(width: key.width)
            guard form.namesPeriod || pitch >= (key.width / key.textSize).squareRoot() * Self.sparseness * key.textSize
            else { return nil }
            let space = key.textSize * (form.namesPeriod ? Self.room.betweenNames : Self.room.betweenTimes)
            let isBetweenTicks = form.namesPeriod && axis.readingStep < step.length * 0.9
            var marks = TimeMarks()
            for period in axis.periods(of: step) {
                let isOnAxis = axis.span.contains(period.lowerBound)
                if isOnAxis { marks.ticks.append(x(period.lowerBound)) }
                guard isOnAxis || isBetweenTicks else { continue }
                let row = row(form.write(period.lowerBound))
                guard row.width + space <= pitch else { return nil }
                let (start, end) = (x(period.lowerBound), x(period.upperBound))
                // A label at an end of the axis is moved inwards, and gives way if it would then crowd the next.
                let shift = max(row.width / 2 - min(start, key.width - start), 0)
                guard isBetweenTicks ? end - start >= row.width : row.width + shift + space / 2 <= pitch else {
                    continue
                }
                marks.add(row, at: isBetweenTicks ? (start + end) / 2 : start, width: key.width, space: space / 2)
            }
            return marks.labels.count > 1 ? marks : nil
        }

        /// A label for each of `times` that has room, beginning there.
        private func moments(_ times: [Double]) -> TimeMarks {
            let tries = writer.momentForms.map { write in
                times.reduce(into: TimeMarks()) { marks, time in
                    let row = row(write(time))
                    marks.add(row, at: x(time) + row.width / 2, width: key.width, space: key.textSize * 0.5)
                }
            }
            return tries.first { $0.labels.count == times.count } ?? tries.last ?? TimeMarks()
        }
    }

    /// Centres `row` on `middle` as nearly as the ends allow, unless it would then crowd the label before it.
    private mutating func add(_ row: TextRow, at middle: CGFloat, width: CGFloat, space: CGFloat) {
        guard row.width <= width, case let x = (middle - row.width / 2).clamped(0, width - row.width),
            labels.last.map({ $0.x + $0.row.width + space <= x }) ?? true
        else { return }
        labels.append((row, x))
    }
}
