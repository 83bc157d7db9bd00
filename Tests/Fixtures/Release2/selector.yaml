# The data is made up.
style: selector
type: knob
label: Fan
steps: ["Off", Lo, Mid, Hi, Max]
value: Hi
theme: dark
