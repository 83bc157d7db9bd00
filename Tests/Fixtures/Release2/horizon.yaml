# An artificial horizon: the value is the roll, and the ball slides with the pitch. The data is made up.
label: Roll
value: 15
min: -180
max: 180
unit: °
readings: {pitch: 7}
style:
  size: 240
  tracks:
    roll: {arc: {radius: 104, from: 180, to: -180}}
    bank: {arc: {radius: 104, from: -180, to: 180}}
    pitch: {line: {from: [0, -90], to: [0, 90]}, of: pitch, min: -40, max: 40}
    ladder: {line: {from: [0, 90], to: [0, -90]}, min: -40, max: 40}
  parts:
    - shape: {rect: 234, corner: 22, paint: {light: {linear: ["#484c53", "#222428"]}, print: white}, bevel: 1, stroke: black}
    - shape: {circle: 111, paint: {light: {linear: ["#0a0b0d", "#6a6f78"]}, print: black}}
    - group:
        turn: roll
        clip: {circle: 106}
        paint: {light: white, print: black}
        parts:
          - group:
              slide: pitch
              clip: {circle: 86}
              parts:
                - shape: {rect: [-110, -200, 220, 200], paint: {light: {linear: ["#0b4fa8", "#58b4f5"], angle: 180}, print: white}}
                - shape: {rect: [-110, 0, 220, 200], paint: {light: {linear: ["#9a6430", "#41260d"], angle: 180}, print: "#aaa"}}
                - shape: {rect: [220, 1.8]}
                - ticks: {on: ladder, values: [-15, -5, 5, 15], offset: 10, length: 20, width: 1.2}
                - ticks: {on: ladder, values: [-20, -10, 10, 20], offset: 22, length: 44, width: 1.5}
                - numbers: {on: ladder, values: [-20, -10, 10, 20], offset: -26, size: 10}
          - shape: {path: "M-106 0A106 106 0 0 1 106 0H85A85 85 0 0 0-85 0Z", paint: {light: "#2b86d9", print: white}, shadow: 2}
          - shape: {path: "M-106 0A106 106 0 0 0 106 0H85A85 85 0 0 1-85 0Z", paint: {light: "#6f4620", print: "#aaa"}, shadow: 2}
          - ticks: {on: bank, values: [-20, -10, 10, 20], offset: -8, length: 10, width: 1.6}
          - ticks: {on: bank, values: [-90, -60, -30, 30, 60, 90], length: 18, width: 2.6}
          - marker: {on: bank, value: 0, size: 16, offset: -18}
    - shape: {polygon: [[0, -85], [7, -71], [-7, -71]], paint: {light: "#ff9d1f", print: black}, shadow: 1.5}
    - shape: {path: "M-62-2H-20L-10 9-13 12-22 2H-62ZM62-2H20L10 9 13 12 22 2H62ZM-3 0A3 3 0 1 0 3 0 3 3 0 1 0-3 0Z",
              paint: {light: "#ff9d1f", print: black}, shadow: 1.5}
    - shape: {circle: 106, paint: glass, shadow: {inset: 4}}
