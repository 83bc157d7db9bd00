/// A value that a motion reaches at a time.
public struct Keyframe: Hashable, Sendable {
    /// Seconds from the start.
    public var time: Double
    /// The value then.
    public var value: Double
    /// How the movement toward it runs.
    public var easing: Easing

    /// Creates a keyframe.
    public init(time: Double, value: Double, easing: Easing = .easeInOut) {
        (self.time, self.value, self.easing) = (time, value, easing)
    }
}

/// A value that changes with time, which can be sampled at any moment.
public struct Motion: Hashable, Sendable {
    /// The keyframes, in order of time.
    public let keyframes: [Keyframe]

    /// Creates a motion through keyframes.
    public init(keyframes: [Keyframe]) { self.keyframes = keyframes.sorted { $0.time < $1.time } }

    /// Creates a motion that visits `values` at equal intervals; `duration` is in seconds, for all of it.
    public init(values: [Double], duration: Double, easing: Easing = .easeInOut) {
        keyframes = values.enumerated().map {
            Keyframe(time: duration * (Double($0) / Double(max(values.count - 1, 1))), value: $1, easing: easing)
        }
    }

    /// The time of the last keyframe.
    public var duration: Double { keyframes.last?.time ?? 0 }

    /// The value at `time`, or NaN without keyframes.
    ///
    /// It moves evenly along `scale`, so never across the gap; on a cyclic scale it takes the short way; and a spring
    /// stops at the ends.
    public func value(at time: Double, on scale: Scale) -> Double {
        let index = keyframes.partition { $0.time > time }
        guard index > 0, index < keyframes.count else {
            return (keyframes.first.map { time >= $0.time } == true ? keyframes.last : keyframes.first)?.value ?? .nan
        }
        let from = keyframes[index - 1]
        let to = keyframes[index]
        let progress = to.easing.progress(at: (time - from.time) / (to.time - from.time))
        if progress == 0 || from.value == to.value { return from.value }
        if scale.isCyclic {
            let start = scale.wrapped(from.value)
            let way = scale.wrapped(to.value) - start
            // From one end to the other is a full turn, not a standstill.
            return scale.wrapped(
                start + progress * (abs(way) == scale.span ? way : way.remainder(dividingBy: scale.span)))
        }
        let low = min(scale.lower, from.value, to.value)
        let high = max(scale.upper, from.value, to.value)
        guard low == scale.lower, high == scale.upper else {
            return (from.value * (1 - progress) + to.value * progress).clamped(low, high)
        }
        let start = scale.fraction(of: from.value)
        return scale.value(at: start + progress * (scale.fraction(of: to.value) - start))
    }

    /// A motion that starts at `time` from wherever this one is then, and reaches `target` `duration` seconds later.
    public func retargeted(
        to target: Double, at time: Double, duration: Double, easing: Easing = .easeOut, on scale: Scale
    ) -> Motion {
        Motion(keyframes: [
            Keyframe(time: time, value: value(at: time, on: scale)),
            Keyframe(time: time + duration, value: target, easing: easing),
        ])
    }

    /// How many frames a file of `duration` seconds has.
    package static func frameCount(duration: Double, framesPerSecond: Double, limit: Int) throws(TachoError) -> Int {
        guard (0.01...1000).contains(framesPerSecond) else {
            throw TachoError(key: "fps", "the frame rate must be from 0.01 to 1000, not \(framesPerSecond.typed)")
        }
        guard duration > 0 else {
            throw TachoError(key: "duration", "an animation needs two values or more, and a duration above 0")
        }
        let count = max((duration * framesPerSecond).rounded(), 2)
        guard count <= Double(min(limit, 1 << 40)) else { throw .tooManyFrames(count, limit: limit) }
        return Int(count)
    }

    package func validate() throws(TachoError) {
        guard !keyframes.isEmpty else { throw TachoError(key: "animate", "an animation needs at least one value") }
        guard keyframes.count <= 10_000 else { throw .tooMany(keyframes.count, "values", key: "animate") }
        for keyframe in keyframes {
            guard keyframe.value.isFinite else {
                throw TachoError(key: "animate", "a value must be a finite number, not \(keyframe.value.typed)")
            }
            guard keyframe.time >= 0, keyframe.time.isFinite else {
                throw TachoError(key: "duration", "a time must be a finite number of seconds from 0 up")
            }
        }
    }
}
