# An altimeter with hands for hundreds, thousands and tens of thousands of feet. The data is made up.
label: Altitude
value: 14380
max: 50000
unit: ft
readings: {pressure: 1013}
style:
  size: 240
  tracks:
    hundreds: {arc: {radius: 101, from: 0, to: 360}, max: 1000, scale: cyclic}
    thousands: {arc: {radius: 101, from: 0, to: 360}, max: 10000, scale: cyclic}
    tens: {arc: {radius: 101, from: 0, to: 360}, max: 100000, scale: cyclic}
  parts:
    - shape: {rect: 234, corner: 22, paint: {light: {linear: ["#484c53", "#222428"]}, print: white}, bevel: 1, stroke: black}
    - group:
        repeat: 4
        parts:
          - shape: {circle: 6.5, at: [97, 97], paint: aluminium, bevel: 1}
          - shape: {rect: [9, 1.6], at: [97, 97], rotate: 40, paint: "#222"}
    - shape: {circle: 111, paint: {light: {linear: ["#0a0b0d", "#6a6f78"]}, print: black}}
    - shape: {circle: 106, paint: {light: "#131417", print: white}, shadow: {inset: 4}}
    - ticks: {step: 20, length: 8, width: 1.3}
    - ticks: {step: 100, length: 14, width: 3}
    - numbers: {step: 100, divide: 100, offset: -19, size: 22, weight: semibold}
    - text: {text: ALT, at: [-34, -2], size: 11, weight: semibold, minSize: 160}
    - text: {text: 100 FEET, at: [0, -50], size: 8, paint: muted, minSize: 160}
    - readout: {of: pressure, form: drum, digits: 4, at: [43, 0], size: 10, minSize: 160}
    - shape: {path: "M-20 48A52 52 0 0 0 20 48L12 30A32 32 0 0 1-12 30Z", paint: [white, hatch], when: {below: 10000}}
    - needle: {on: tens, form: "M-0.8 0V-88L-6-100H6L0.8-88V0Z"}
    - needle: {on: thousands, form: "M-3.5 0L-7.5-32 0-56 7.5-32 3.5 0Z", halo: 1, shadow: 2}
    - needle: {form: "M-3 0V-76L0-95 3-76V0Z", halo: 1, shadow: 2}
    - shape: {circle: 9, paint: "#33363c", bevel: 1}
    - shape: {circle: 106, paint: glass}
