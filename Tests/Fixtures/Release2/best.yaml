# Four of the built-in instruments. The data is made up.
type: dashboard
theme: dark
columns: 2
tiles:
  - {style: chrome, label: Speed, value: 87, max: 240, unit: km/h, readings: {distance: 12345.6},
     bands: [{from: 200, color: critical}]}
  - {style: steel, label: Line pressure, value: 6.45, max: 10, unit: bar,
     bands: [{from: 8, color: critical}]}
  - {style: vu, label: Left, value: -1.5}
  - {type: knob, style: metal, label: Drive, value: 7, max: 10, theme: {name: dark, accent: "#ffb02e"}}
