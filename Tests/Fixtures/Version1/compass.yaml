style: {name: dial, startAngle: 0, endAngle: 360, needleColor: critical}
label: Heading
value: 38
min: 0
max: 360
unit: °
scale: cyclic
ticks:
  minor: 2
  values:
    - {value: 0, label: N}
    - {value: 45, label: NE}
    - {value: 90, label: E}
    - {value: 135, label: SE}
    - {value: 180, label: S}
    - {value: 225, label: SW}
    - {value: 270, label: W}
    - {value: 315, label: NW}
    - {value: 360, label: N}
