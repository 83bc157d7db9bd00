# A chrome speedometer with a second scale in mph. The data is made up.
label: Speed
value: 87
max: 240
unit: km/h
bands: [{from: 200, color: critical}]
readings: {distance: 12345.6}
theme: dark
style:
  size: 240
  light: -30
  tracks:
    kmh: {arc: {radius: 98, from: -130, to: 130}}
    mph: {arc: {radius: 60, from: -130, to: 130}, times: 0.621371}
  parts:
    - shape: {circle: 116, paint: chrome, bevel: 3, shadow: 3}
    - shape: {circle: 104, paint: {pattern: carbon}, shadow: {inset: 6}}
    - bands: {width: 5, offset: 2}
    - ticks: {step: 2, length: 3, width: 0.5, minSize: 200}
    - ticks: {step: 10, length: 6, width: 1}
    - ticks: {step: 20, length: 10, width: 2}
    - numbers: {step: 20, offset: -13, size: 12}
    - ticks: {on: mph, step: 10, length: 3, paint: warning, minSize: 160}
    - numbers: {on: mph, step: 20, offset: -5, size: 7, paint: warning, minSize: 160}
    - text: {text: mph, at: [0, -26], size: 7, paint: warning, minSize: 160}
    - text: {text: "{unit}", at: [0, 82], size: 10}
    - readout: {of: distance, form: drum, digits: 6, decimals: 1, at: [0, 58], size: 11}
    - shape: {circle: 3, at: [0, 32], paint: critical, glow: 5, when: {above: 200}}
    - needle: {form: taper, length: 94, tail: 18, width: 5, paint: "#ff5a2b", shadow: 2}
    - shape: {circle: 11, paint: chrome, bevel: 1}
    - shape: {circle: 104, paint: glass}
