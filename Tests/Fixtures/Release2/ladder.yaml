# The data is made up.
style: ladder
label: Main
value: -14
min: -60
max: 0
unit: dB
bands: [{from: -60, color: good}, {from: -12, color: warning}, {from: -4, color: critical}]
readings: {peak: -6}
