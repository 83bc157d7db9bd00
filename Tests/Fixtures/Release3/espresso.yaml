value: 3
max: 16
unit: bar
readings: {water: {value: 93.5, unit: °C}}
style:
  extends: dial
  tracks:
    heat: {line: {from: [-30, -28], to: [30, -28]}, of: water, min: 80, max: 100}
  parts:
    - rail: {on: heat, width: 4, before: needle}
    - fill: {on: heat, width: 4, before: needle}
    - text: {text: "{water}", at: [0, -42], before: needle}
