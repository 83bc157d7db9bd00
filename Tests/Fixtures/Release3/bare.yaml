type: knob
style:
  extends: metal
  parts:
    - remove: [ends]
