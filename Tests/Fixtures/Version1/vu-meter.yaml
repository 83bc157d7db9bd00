# A VU meter's needle follows voltage, so each position is 10^((dB - 3) / 20).
style: meter
label: Left
unit: VU
value: -2
scale:
  points: [[-20, 0], [-10, 0.165], [-7, 0.264], [-5, 0.352], [-3, 0.463], [-2, 0.529], [-1, 0.603], [0, 0.686],
           [1, 0.779], [2, 0.883], [3, 1]]
ticks:
  values: [-20, -10, -7, -5, -3, {value: -2, label: ""}, {value: -1, label: ""}, 0,
           {value: 1, label: ""}, {value: 2, label: ""}, {value: 3, label: "+3"}]
bands: [{from: 0, to: 3, color: critical, name: too loud}]
