# Two gauges to lay over a film of a drive, from telemetry at 10 Hz. The data is made up.
# tacho render Samples/overlay.yaml --replay --size 640 --background none --format frames -o - | ffmpeg -f image2pipe -r 30 -i - -c:v qtrle overlay.mov
data: drive.csv
title: ""
subtitle: ""
theme: dark
defaults: {style: arc}
columns: 2
tiles:
  - {series: Speed, max: 180, decimals: 0}
  - {series: Engine, max: 7000, decimals: 0, bands: [{from: 6000, color: critical}]}
