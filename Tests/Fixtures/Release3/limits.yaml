title: Plant record
data: {file: week.csv, period: 2031-W10}
tiles:
  - {type: alarms, list: all}
  - {type: chart, series: Cold store, bands: &cold [{from: -15, color: critical}]}
  - {type: table, series: Cold store, per: day, bands: *cold}
  - {type: chart, series: Hall air, bands: &hall [{to: 17, color: warning}]}
  - {type: table, series: Hall air, per: day, bands: *hall}
  - signature
