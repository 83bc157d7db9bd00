# A spun-metal knob with a ring of LEDs.
type: knob
label: Gain
value: -6
min: -24
max: 24
origin: 0
unit: dB
bands: [{to: 12, color: warning}, {from: 12, color: critical}]
theme: dark
style:
  size: [160, 200]
  light: -30
  tracks:
    sweep: {arc: {radius: 68, from: -135, to: 135}}
  parts:
    - segments: {count: 25, form: dot, width: 5, mode: bar, paint: zones, off: track, glow: 5}
    - numbers: {values: ends, offset: 6, size: 8, paint: muted, minSize: 96}
    - shape: {circle: 55, paint: "#111", shadow: 8}
    - group:
        turn: sweep
        parts:
          - shape: {star: {points: 48, radius: 54, depth: 1.5}, paint: "#4b4f55", bevel: 1}
    - shape: {circle: 49, paint: [aluminium, {pattern: spun}], bevel: 2}
    - needle: {form: line, length: 44, tail: -28, width: 3, paint: "#111"}
    - readout: {at: [0, 74], size: 15}
    - text: {text: "{label}", at: [0, 91], size: 11}
