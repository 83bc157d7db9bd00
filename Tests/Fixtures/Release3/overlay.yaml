data: drive.csv
title: ""
subtitle: ""
theme: {name: dark, card: "#000000a0"}
columns: 2
defaults: {style: chrome, min: 0, decimals: 0}
tiles:
  - {series: Speed, max: 180}
  - {series: Engine, max: 7000, bands: [{from: 6000, color: critical}]}
