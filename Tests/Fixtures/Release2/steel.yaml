# The data is made up.
style: steel
label: Line pressure
value: 6.45
min: 0
max: 10
unit: bar
bands: [{from: 8, color: critical, name: too high}]
history: [4.2, 3.1, 7.4, 6.45]
