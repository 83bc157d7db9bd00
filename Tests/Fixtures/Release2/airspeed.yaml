# An airspeed indicator, whose arcs overlap and so lie on tracks of their own. The speeds are made up.
label: Airspeed
value: 112
min: 20
max: 200
unit: kt
bands: [{from: 50, color: good}, {from: 130, color: warning, name: caution}, {from: 165, color: critical, name: too fast}]
style:
  size: 240
  tracks:
    speed: {arc: {radius: 101, from: 15, to: 345}}
    range: {arc: {radius: 97.5, from: 15, to: 345}, bands: [{from: 50, color: "#22b14c"}, {from: 130, to: 165, color: "#ffd21f"}]}
    flaps: {arc: {radius: 91, from: 15, to: 345}, bands: [{from: 42, to: 88, color: white}]}
  parts:
    - shape: {rect: 234, corner: 22, paint: {light: {linear: ["#484c53", "#222428"]}, print: white}, bevel: 1, stroke: black}
    - group:
        repeat: 4
        parts:
          - shape: {circle: 6.5, at: [97, 97], paint: aluminium, bevel: 1}
          - shape: {rect: [9, 1.6], at: [97, 97], rotate: 40, paint: "#222"}
    - shape: {circle: 111, paint: {light: {linear: ["#0a0b0d", "#6a6f78"]}, print: black}}
    - shape: {circle: 106, paint: {light: "#131417", print: white}, shadow: {inset: 4}}
    - shape: {ring: {radius: 111, width: 5}, paint: critical, when: {alarm: critical}}
    - bands: {on: range, width: 7}
    - bands: {on: flaps, width: 4.5}
    - ticks: {step: 5, length: 8, width: 1.2}
    - ticks: {step: 10, length: 15, width: 2}
    - marker: {value: 165, form: bar, size: 20, width: 4, offset: -10, paint: {light: "#ff3326", print: ink}}
    - numbers: {values: [40, 60, 80, 100, 120, 140, 160, 180], offset: -19, size: 16, weight: semibold}
    - text: {text: AIRSPEED, at: [0, -44], size: 10, weight: semibold, minSize: 160}
    - text: {text: KNOTS, at: [0, -31], size: 9, paint: muted, minSize: 160}
    - needle: {form: "M-3.5 0V-72L0-94 3.5-72V0Z", shadow: 2}
    - needle: {form: line, length: 1, tail: 20, width: 9, paint: "#33363c"}
    - shape: {circle: 9, paint: "#33363c", bevel: 1}
    - shape: {circle: 106, paint: glass}
