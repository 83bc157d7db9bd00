# An e-paper screen, from one nested JSON reply. The data is made up.
# tacho render Samples/screen.yaml --size 800x480 --palette bw -o screen.png
data: home.json
textScale: 1.4
fit: page
columns: 4
tiles:
  - {label: Solar, value: "{solar.watts}", max: 5000, unit: W, unitPrefix: si, span: 2, rowSpan: 2}
  - {label: Outside, style: stat, value: "{outdoor.temp}", history: "{outdoor.day}", unit: °C}
  - {label: Battery, style: ring, value: "{solar.battery.percent}", unit: "%"}
  - {label: "{rooms[0].name}", style: arc, value: "{rooms[0].temp}", min: 10, max: 30, unit: °C}
  - {label: "{rooms[1].name} CO₂", style: arc, value: "{rooms[1].co2}", min: 400, max: 2000, unit: ppm,
     bands: [{from: 1200, color: critical, name: air the room}]}
  - {label: Cistern, style: linear, value: "{cistern.litres}", max: 2500, unit: L, span: 4}
