data: home.json
fit: page
textScale: 1.4
columns: 4
tiles:
  - {label: Solar, value: "{solar.watts}", max: 6000, unit: W, unitPrefix: si, span: 2, rowSpan: 2}
  - {label: Outside, style: stat, value: "{outdoor.temp}", history: "{outdoor.day}", unit: °C, span: 2}
  - {label: Battery, style: ring, value: "{solar.battery.percent}", unit: "%"}
  - {label: "{rooms[1].name}", style: arc, value: "{rooms[1].co2}", min: 400, max: 2000, unit: ppm,
     bands: [{from: 1200, color: critical, name: air the room}]}
