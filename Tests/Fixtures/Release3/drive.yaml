type: knob
style: metal
max: 10
theme: {name: dark, accent: "#ffb02e"}
