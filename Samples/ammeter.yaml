# A face for a made-up 80 mm moving-iron ammeter. Lengths are millimetres, from the pivot.
# tacho render Samples/ammeter.yaml --page a4 --face-only -o ammeter.pdf
unit: A
value: 3.2
scale:
  angles: [[0, -45], [1, -37], [2, -21], [3, 1], [4, 25], [5, 45]]
ticks: {step: 1, minor: 4}
bands: [{from: 4.5, to: 5, color: critical}]
style:
  name: face
  width: 80
  height: 66
  pivot: [40, 54]
  radius: 42
  scales:
    # The load that the current stands for at 230 V.
    - unit: kW
      radius: 39.5
      color: accent
      scale:
        angles: [[0, -45], [0.23, -37], [0.46, -21], [0.69, 1], [0.92, 25], [1.15, 45]]
      ticks: {values: [0, 0.4, 0.6, 0.8, 1]}
  holes:
    - {at: [0, 0], diameter: 6}
    - {at: [-16, 4], diameter: 2.4}
    - {at: [16, 4], diameter: 2.4}
  texts:
    - {text: 50 Hz, at: [-30, 7.5], size: 2.6}
    - {text: Class 1.5, at: [29, 7.5], size: 2.6}
