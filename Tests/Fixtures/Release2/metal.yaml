# The data is made up.
style: metal
type: knob
label: Drive
value: 7
max: 10
theme: {name: dark, accent: "#ffb02e"}
