# A barometer with curved words in a typeface of their own, and a second scale in inches. The data is made up.
label: Barometer
value: 1024.6
previous: 997
min: 960
max: 1060
unit: hPa
style:
  size: 240
  tracks:
    hpa: {arc: {radius: 99, from: -135, to: 135}}
    words: {arc: {radius: 68, from: -135, to: 135}}
    inches: {arc: {radius: 52, from: -135, to: 135}, times: 0.02953, unit: inHg, decimals: 2}
  parts:
    - shape: {circle: 116, paint: brass, bevel: 2.5, shadow: 2}
    - shape: {circle: 106, paint: {light: {radial: ["#fffcf2", "#f1e7cd"]}, print: white}, shadow: {inset: 3}}
    - rail: {width: 0.7, paint: ink}
    - ticks: {step: 1, length: 3.5, width: 0.45}
    - ticks: {step: 5, length: 5.5, width: 0.7}
    - ticks: {step: 10, length: 7, width: 1.2}
    - numbers: {step: 10, offset: -10, size: 8.5, facing: along, grouping: false}
    - group:
        font: garamond-italic.otf
        letterSpacing: 0.5
        parts:
          - text: {text: Stormy, along: words, value: 969, size: 15}
          - text: {text: Rain, along: words, value: 989, size: 15}
          - text: {text: Change, along: words, value: 1010, size: 18, paint: "#8c1d18"}
          - text: {text: Fair, along: words, value: 1031, size: 15}
          - text: {text: Very Dry, along: words, value: 1051, size: 15}
    - rail: {on: inches, width: 0.6, dash: [0.8, 2], paint: muted}
    - ticks: {on: inches, step: 0.5, length: 3, width: 0.7, paint: muted}
    - numbers: {on: inches, step: 1, offset: -6, size: 7.5, paint: muted}
    - readout: {at: [0, 54], size: 15, grouping: false}
    - text: {text: "{inches}", at: [0, 69], size: 8.5, weight: regular, paint: muted}
    - text: {text: "{label}", at: [0, 86], size: 13, font: garamond-italic.otf, letterSpacing: 1}
    - needle: {of: previous, form: line, length: 96, width: 1.2, paint: {light: "#b08a2e", print: muted}, fade: 1}
    - needle: {form: knife, length: 97, tail: 22, width: 4.5, shadow: 1.5, fade: 1}
    - shape: {circle: 6, paint: brass, bevel: 1}
    - shape: {circle: 106, paint: glass}
