/// Everything that Tacho itself draws or says. Each is a whole phrase, whose `{slots}` a language puts in its own order.
package enum Phrase: String, CaseIterable, Sendable {
    // Drawn on instruments.
    case noData, overRange, underRange, lowest, highest, more, target, asOf
    case points, changeSince, better, worse, betterThan, worseThan
    case firstFigure, minFigure, maxFigure, meanFigure, medianFigure, percentile, sumFigure, countFigure, changeFigure
    case totalFigure, timeFigure, shareFigure, episodesFigure, coverageFigure
    case whileAbove, whileBelow, whileInside, whileOutside, whileEqual, whileOn, listSeparator
    case days, hours, minutes, seconds, milliseconds
    case latestFigure, namedFigure, meterReading, readingCount, stateOn, stateOff, oneStart, severalStarts,
        compassPoints

    // Spoken.
    case gauge, knob, sentence, clauseSeparator, cannotBeDrawn, blankFace
    case onScale, overScale, underScale, noDataOnScale, step, inNamedBand, inBand
    case valueOverRange, valueUnderRange, alsoReads, readsAs
    case unchanged, roseBy, fellBy, roseSince, fellSince, onePoint, severalPoints, isBetter, isWorse
    case spokenHistory, spokenHistoryOver, spokenAsOf, periodFigure, periodAgainst

    // On pages.
    case readings, report, pageNumber, continued, ruler, noReadings

    // In tables and charts, and under lines to sign on.
    case latestTitle, lowestTitle, highestTitle, nameTitle, hourTitle, dayTitle, weekTitle, monthTitle, yearTitle
    case wholePeriod, periodBefore, perHour, perDay, perWeek, perMonth, perYear, perDuration, dateLine, signatureLine

    // On the automatic page.
    case weekOf, oneSensor, sensorCount, seriesCount, readEvery, readMonthly, latestValues, complete, otherReadings
    case keyLatest, keyMean, keyRange, keyWeekend, keyGap
    case worthALook, findingsRemark, foundGap, foundStuck, foundPeak, foundDip, foundRise, foundFall, foundReset
    case fromFor, usually, meanOn, fellFromTo

    // In a report from a server.
    case queryStep, queryFailed, namedValue, allValues

    // In the list of alarms.
    case alarms, allWell, allWasWell, critical, warning, silent, inSection, alarmState, upTo, downTo
    case since, between, repeatedly, inTotal, longest, worst, longestAndWorst, covered
    case noAlarmsInPart, onlyBriefly, wavered
    /// Nothing says this, since every duration is exact, but saved documents may replace it.
    case about
}
