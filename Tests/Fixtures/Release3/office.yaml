title: Head office
logo: buildings-logo.svg
data: {file: office.csv, period: 2031-W10}
tiles:
  - alarms
  - {heading: Energy, columns: 2}
  - {type: chart, series: [{name: Strom, label: Electricity}], per: day, compare: previous, span: 1}
  - {series: Wärme, label: Heat, style: arc, reduce: total, max: 3000, target: 2000, better: lower}
  - heading: Comfort
  - type: chart
    series: "Büro*"
    bands: [{from: 24, color: warning, name: too warm, for: 1h, during: mon-fri 08:00-18:00}]
  - type: table
    label: In office hours
    series: "Büro*"
    during: mon-fri 08:00-18:00
    figures: [min, mean, max, {reduce: time, while: outside 20 24, label: Uncomfortable, bar: true}]
  - {type: signature, lines: [Checked by, Date]}
