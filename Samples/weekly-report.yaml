# A week of 24 sensors in three buildings, in German, for a black-and-white printer. The data is made up.
# tacho render Samples/weekly-report.yaml -o report.pdf
# tacho render Samples/weekly-report.yaml -o 'out/{group}.pdf'
data:
  file: buildings.csv
  dateOrder: dmy
  map: {group: Gebäude}
language: de
theme: print
title: Wochenbericht {group}
logo: {file: buildings-logo.svg, alt: Logo der Gebäudetechnik}
footer: {left: "Gebäudetechnik · {period}"}
columns: 2
sort: alarm
defaults: {style: auto}
tiles:
  - alarms
  - series: "*Raumtemperatur"
    label: Raumtemperatur
    bands: [{to: 12, color: warning, name: zu kalt}, {from: 24, color: warning, name: zu warm}]
  - {series: "*Luftfeuchte", label: Luftfeuchte}
  - {series: "*CO₂", label: CO₂, bands: [{from: 1200, color: warning, name: lüften}]}
  - {series: "*Vorlauf", label: Heizungsvorlauf}
  - series: "*Anlagendruck"
    label: Anlagendruck
    bands: [{to: 1.1, color: critical, name: Druckverlust}, {from: 1.1, to: 1.4, color: warning, name: niedrig}]
  - {series: "*Strom", label: Strom}
  - {series: "*Wärme", label: Wärme}
  - {series: "*Wasser", label: Wasser}
