/// Everything that Tacho itself draws or says. Each is a whole phrase, whose `{slots}` a language puts in its own order.
package enum Phrase: String, CaseIterable, Sendable {
    // Drawn on instruments.
    case noData, overRange, underRange, lowest, highest, more, target, asOf
    case points, changeSince, better, worse, betterThan, worseThan
    case firstFigure, minFigure, maxFigure, meanFigure, medianFigure, percentile, sumFigure, countFigure, changeFigure
    case days, hours, minutes, seconds, milliseconds

    // Spoken.
    case gauge, knob, sentence, clauseSeparator, cannotBeDrawn, blankFace
    case onScale, overScale, underScale, noDataOnScale, step, inNamedBand, inBand
    case valueOverRange, valueUnderRange, alsoReads, readsAs
    case unchanged, roseBy, fellBy, roseSince, fellSince, onePoint, severalPoints, isBetter, isWorse
    case spokenHistory, spokenHistoryOver, spokenAsOf

    // On pages.
    case readings, report, pageNumber, continued, ruler

    // In the list of alarms.
    case alarms, allWell, allWasWell, critical, warning, silent, inSection, alarmState, upTo, downTo
    case since, between, repeatedly, about, inTotal
}
