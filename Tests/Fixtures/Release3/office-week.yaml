# An office's week on one page, in German: its use against the week before, its comfort and its alarms. The readings are
# made up.
# tacho render Samples/office-week.yaml -o week.pdf
title: Wochenbericht Bürohaus
language: de
data: {file: office.csv, period: 2031-W10}
tiles:
  - alarms
  - {heading: Verbrauch, columns: 2}
  - &use {type: chart, series: Strom, per: day, compare: previous, legend: total, span: 1}
  - {<<: *use, series: Wärme}
  - heading: Raumklima
  - type: chart
    series: &rooms [Empfang, "Büro*"]
    bands:
      - {to: 20, color: warning, name: zu kalt, exclusive: true, during: &hours mon-fri 08:00-18:00}
      - {from: 24, color: warning, name: zu warm, exclusive: true, during: *hours}
  - type: table
    label: Zur Bürozeit, Montag bis Freitag von 8 bis 18 Uhr
    series: *rooms
    during: *hours
    figures:
      - {reduce: min, label: Minimum}
      - {reduce: mean, label: Mittelwert}
      - {reduce: max, label: Maximum}
      - {reduce: time, while: outside 20 24, unit: h, label: Außerhalb von 20 bis 24 °C, bar: true}
