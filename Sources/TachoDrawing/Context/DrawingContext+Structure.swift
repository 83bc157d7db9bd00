extension DrawingContext {
    /// The output as the drawing now sees it, after the current transform and ground.
    package var surface: Surface {
        var current = baseSurface
        current.ground = state.ground
        current.pointsPerUnit = baseSurface.pointsPerUnit.map { $0 * state.transform.scale }
        return current
    }

    /// An empty context for a picture that will be drawn here, under the current transform.
    package func makeChild() -> DrawingContext {
        let child = DrawingContext(scale: logicalScale, surface: surface)
        child.state.roleColors = state.roleColors
        return child
    }

    /// Until the state is restored, paints ``Color`` roles in `colors`, and measures shadows in the current units.
    package func beginInstrument(colors: RoleColors) {
        becomeCurrent()
        state.roleColors = colors
        state.baseSpace = state.transform
    }

    /// Runs `body` with `color` laid over the ground, as on a card. It paints nothing.
    package func onGround<Result, Failure>(_ color: Color?, _ body: () throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        let before = state.ground
        defer { state.ground = before }
        if let color, color.alpha > 0 { state.ground = before.map(color.over) ?? color }
        return try body()
    }

    /// Puts the keys of the warnings and failures that `body` raises, or throws, under `key`, such as `tiles[2]`.
    package func within<Result, Failure>(key: @autoclosure () -> String, _ body: () throws(Failure) -> Result)
        throws(Failure) -> Result
    {
        let outerWarnings = warnings
        let outerFailure = failure
        warnings = WarningSink()
        failure = nil
        defer {
            let raised = warnings.all
            warnings = outerWarnings
            for warning in raised { warnings.add(warning.under(key())) }
            failure = outerFailure ?? failure?.under(key())
        }
        do { return try body() } catch { throw (error as? TachoError)?.under(key()) as? Failure ?? error }
    }

    /// Makes what `body` draws one group, which is read in the order of drawing. A group inside another is part of it.
    package func group<Result, Failure>(
        _ role: MarkGroup.Role, spoken: @autoclosure () -> String? = nil, _ body: () throws(Failure) -> Result
    ) throws(Failure) -> Result {
        guard currentGroup == nil, baseSurface.isSpoken else { return try body() }
        currentGroup = MarkGroup(role: role, spoken: spoken())
        defer { currentGroup = nil }
        return try body()
    }
}
