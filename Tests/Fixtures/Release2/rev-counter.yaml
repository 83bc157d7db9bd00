# A tachometer with shift lights and a fuel sub-dial. The data is made up.
label: Engine
value: 6150
max: 8000
unit: rpm
bands: [{from: 6500, color: critical, name: red line}]
readings: {fuel: 0.62, gear: 4}
style:
  size: 240
  tracks:
    rpm: {arc: {radius: 104, from: -120, to: 120}}
    shift: {arc: {radius: 62, from: -48, to: 48}, min: 4500, max: 7000}
    fuel: {arc: {at: [0, 62], radius: 40, from: 232, to: 128}, of: fuel, min: 0, max: 1,
           bands: [{to: 0.125, color: critical}]}
  parts:
    - shape: {circle: 115, paint: {light: {linear: ["#5b616b", "#121417"]}, print: white}, stroke: black, shadow: 3}
    - shape: {circle: 110, paint: {light: {radial: ["#262a31", "#0b0c0f"]}, print: white}, shadow: {inset: 3}}
    - shape: {ring: {radius: 115, width: 5}, paint: critical, when: {alarm: critical}}
    - bands: {width: 9, offset: -4.5}
    - ticks: {step: 100, length: 3.5, width: 0.6, paint: muted, minSize: 200}
    - ticks: {step: 500, length: 7, width: 1.3}
    - ticks: {step: 1000, length: 11, width: 2.6}
    - numbers: {step: 1000, divide: 1000, offset: -16, size: 19, weight: bold}
    - text: {text: "× 1,000 rpm", at: [0, -38], size: 8.5, paint: muted, minSize: 160}
    - bands: {on: fuel, width: 3.5, offset: -1.7}
    - ticks: {on: fuel, count: 9, length: 3.5, width: 0.8, minSize: 160}
    - ticks: {on: fuel, count: 3, length: 6, width: 1.5}
    - text: {text: E, at: [-39, 82], size: 9, minSize: 160}
    - text: {text: F, at: [39, 82], size: 9, minSize: 160}
    - image: {icon: fuel, at: [17, 62], size: 11, paint: muted, minSize: 160}
    - segments: {on: shift, count: 9, form: dot, width: 6.5, glow: 5, off: track,
                 paint: {light: {along: {5400: good, 5900: warning, 6400: warning, 6700: critical}}, print: ink}}
    - readout: {of: gear, at: [0, 34], size: 26, weight: bold}
    - needle: {on: fuel, length: 37, tail: 5, width: 3, paint: {light: "#ff5a2b", print: ink}}
    - shape: {circle: 4, at: [0, 62], paint: "#3a3f47", bevel: 0.7}
    - needle: {length: 100, tail: 17, width: 6, paint: {light: "#ff5a2b", print: ink}, shadow: 2}
    - shape: {circle: 11, paint: "#24272d", bevel: 1.2, shadow: 2}
