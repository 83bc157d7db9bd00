# The fill runs from zero either way, and takes the colour and name of its side.
style: arc
label: Home battery
icon: battery
value: -3400
min: -5000
max: 5000
origin: 0
unit: W
unitPrefix: si
bands:
  - {from: -5000, to: 0, color: warning, name: discharging}
  - {from: 0, to: 5000, color: good, name: charging}
