unit: A
scale:
  angles: [[0, -45], [1, -37], [2, -21], [3, 1], [4, 25], [5, 45]]   # [value, degrees]
ticks: {step: 1, minor: 4}
bands: [{from: 4.5, color: critical}]
faceOnly: true   # no needle or readout
style:
  name: face
  width: 80
  height: 66
  pivot: [40, 54]
  radius: 42     # from the pivot to the scale's line
  holes:
    - {at: [0, 0], diameter: 6}
    - {at: [-16, 4], diameter: 2.4}
    - {at: [16, 4], diameter: 2.4}
  texts:
    - {text: 50 Hz, at: [-30, 7.5], size: 2.6}
