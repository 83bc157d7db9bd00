# The data is made up.
style: dot
label: UV index
value: 4
max: 11
bands: [{from: 0, color: good}, {from: 6, color: warning}, {from: 8, color: critical}]
theme: dark
