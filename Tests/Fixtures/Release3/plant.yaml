title: Plant 2
page: {size: a4, landscape: true}
defaults: {style: arc, unit: "%", bands: [{from: 90, color: critical}]}
tiles:
  - heading: Boilers
  - {label: Boiler 1, value: 93}
  - {label: Boiler 2, value: 64, previous: 71, better: lower}
  - text: Checked at 06:00.
