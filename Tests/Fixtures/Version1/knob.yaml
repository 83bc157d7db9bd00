type: knob
style: line
value: 0.4
