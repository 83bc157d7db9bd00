# The data is made up.
style: fader
type: knob
label: Vocal
value: -6
min: -60
max: 12
unit: dB
ticks: {step: 12}
theme: dark
