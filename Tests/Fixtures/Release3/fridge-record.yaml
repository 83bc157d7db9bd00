# A vaccine fridge's record for one month, to be reviewed and signed. The readings are made up.
# tacho render Samples/fridge-record.yaml -o record.pdf
title: Vaccine fridge 3
subtitle: "Temperature record for {period}. Allowed: 2 to 8 °C"
data: {file: fridge.csv, period: 2031-03}
defaults:
  bands:
    - {to: 2, color: critical, name: too cold, exclusive: true}
    - {from: 8, color: critical, name: too warm, exclusive: true}
tiles:
  - {type: chart, series: Fridge}
  - {type: alarms, list: all}
  - {type: table, label: Each day, series: Fridge, per: day, figures: [min, mean, max, coverage]}
  - {type: signature, lines: [Reviewed by, Date, Signature]}
