title: Cold store
data: week.csv
defaults: {style: auto}
tiles:
  - alarms
  - {series: Cold store, bands: [{from: -15, color: critical, name: too warm}]}
