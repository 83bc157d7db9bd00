# The data is made up.
style: chrome
label: Speed
value: 87
max: 240
unit: km/h
bands: [{from: 200, color: critical}]
readings: {distance: 12345.6}
