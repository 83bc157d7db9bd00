style: {name: dial, needleColor: critical}
theme: dark
label: Engine
value: 5400
max: 8000
unit: rpm
caption: scale × 1,000
ticks:
  minor: 4
  values: [0, {value: 1000, label: 1}, {value: 2000, label: 2}, {value: 3000, label: 3}, {value: 4000, label: 4},
           {value: 5000, label: 5}, {value: 6000, label: 6}, {value: 7000, label: 7}, {value: 8000, label: 8}]
bands:
  - {from: 6000, to: 6500, color: warning}
  - {from: 6500, color: critical, name: red line}
