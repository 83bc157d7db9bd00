# tacho render Samples/switch.yaml --filmstrip 5 --strip horizontal -o switch.png
type: knob
style: studio
steps: ["Off", Lo, Mid, Hi, Max]
value: Mid
