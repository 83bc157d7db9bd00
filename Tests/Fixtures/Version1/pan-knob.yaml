# tacho render Samples/pan-knob.yaml --filmstrip 65 --size 96 -o pan.png
type: knob
style: arc
value: 0
min: -100
max: 100
origin: 0
labels: {minimum: L, maximum: R}
