# A heading indicator, whose card turns under a fixed aircraft. The data is made up.
label: Heading
value: 38
max: 360
unit: °
scale: cyclic
target: 75
style:
  size: 240
  tracks:
    card: {arc: {radius: 99, from: 0, to: 360}}
    # The card turns the other way, to bring the heading to the top.
    swing: {arc: {radius: 99, from: 0, to: -360}}
  parts:
    - shape: {rect: 234, corner: 22, paint: {light: {linear: ["#484c53", "#222428"]}, print: white}, bevel: 1, stroke: black}
    - group:
        repeat: 4
        parts:
          - shape: {circle: 6.5, at: [97, 97], paint: aluminium, bevel: 1}
          - shape: {rect: [9, 1.6], at: [97, 97], rotate: 40, paint: "#222"}
    - shape: {circle: 111, paint: {light: {linear: ["#0a0b0d", "#6a6f78"]}, print: black}}
    - shape: {circle: 106, paint: {light: "#131417", print: white}, shadow: {inset: 4}}
    - group:
        turn: swing
        parts:
          - ticks: {step: 5, length: 7, width: 1.1}
          - ticks: {step: 10, length: 12, width: 1.8}
          - numbers: {values: [30, 60, 120, 150, 210, 240, 300, 330], divide: 10, facing: outward, offset: -17, size: 15}
          - numbers:
              values: [{value: 0, label: "N"}, {value: 90, label: E}, {value: 180, label: S}, {value: 270, label: W}]
              facing: outward
              offset: -16
              size: 21
              weight: bold
          - marker: {of: target, form: "M-7-3H7V5H3L0 0-3 5H-7Z", paint: {light: "#ff4fd0", print: muted}}
    - group:
        paint: {light: "#ff9d1f", print: ink}
        parts:
          - group: {repeat: 8, parts: [{shape: {polygon: [[-3.5, -106], [3.5, -106], [0, -99]]}}]}
          - shape: {polygon: [[-6, -106], [6, -106], [0, -88]]}
          - shape: {path: "M0-46Q5-40 5-14L38 8V15L5 5 4 28 14 36V41L0 38-14 41V36L-4 28-5 5-38 15V8L-5-14Q-5-40 0-46Z", shadow: 2}
    - shape: {circle: 106, paint: glass}
