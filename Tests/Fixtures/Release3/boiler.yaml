label: Boiler
value: 72
max: 120
unit: °C
bands: [{from: 100, color: critical}]
style:
  size: 240
  tracks:
    main: {arc: {radius: 98, from: -130, to: 130}}
  parts:
    - shape: {circle: 115, paint: brass, bevel: 2}
    - shape: {circle: 104, paint: card, shadow: {inset: 4}}
    - bands: {width: 5, offset: -2.5}
    - ticks: {step: 5, length: 5}
    - ticks: {step: 20, length: 10}
    - numbers: {step: 20, offset: -14, size: 13}
    - readout: {at: [0, 52], size: 24}
    - text: {text: "{label}", at: [0, 80]}
    - needle: {length: 94, tail: 16, shadow: 2}
    - shape: {circle: 9, paint: brass}
