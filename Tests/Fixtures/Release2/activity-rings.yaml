# Three rings toward three goals, the first of them at 130%. The data is made up.
label: Activity
value: 780
max: 600
unit: kcal
readings: {exercise: 21, sleep: 7.4}
theme: dark
style:
  size: 240
  tracks:
    move: {arc: {radius: 100, from: 0, to: 360}}
    exercise: {arc: {radius: 75, from: 0, to: 360}, of: exercise, max: 30}
    sleep: {arc: {radius: 50, from: 0, to: 360}, of: sleep, max: 8}
  parts:
    - group:
        on: move
        paint: {light: "#fa2d62", print: "#555"}
        parts:
          - rail: {width: 22, tint: 0.78}
          - fill: {width: 22, caps: round, laps: true}
    - group:
        on: exercise
        paint: {light: "#8fd60a", print: "#888"}
        parts:
          - rail: {width: 22, tint: 0.78}
          - fill: {width: 22, caps: round, laps: true}
    - group:
        on: sleep
        paint: {light: "#12c8de", print: "#aaa"}
        parts:
          - rail: {width: 22, tint: 0.78}
          - fill: {width: 22, caps: round, laps: true}
    - group:
        paint: black
        parts:
          - image: {icon: bolt, at: [0, -100], size: 15, paint: {light: black, print: white}}
          - image: {icon: heart, at: [0, -75], size: 14}
          - image: {icon: clock, at: [0, -50], size: 15}
    - readout: {size: 24, unit: below, box: [62, 46]}
