# Four channel strips of a made-up mixing desk.
type: dashboard
title: Mixing desk
subtitle: Recall sheet, take 4
theme: dark
page: a4
columns: 4
defaults: {type: knob}
tiles:
  - heading: Vocal
  - &gain {label: Gain, style: studio, value: 34, max: 60, unit: dB, ticks: {step: 10}}
  - &filter {label: Low cut, style: studio, steps: ["Off", "40", "80", "120", "160"], value: 80}
  - &tone {label: Presence, style: arc, value: 3.5, min: -12, max: 12, origin: 0, unit: dB}
  - &pan {label: Pan, style: arc, value: 0, min: -100, max: 100, origin: 0, labels: {minimum: L, maximum: R}}
  - heading: Guitar
  - {<<: *gain, value: 22}
  - {<<: *filter, value: 120}
  - {<<: *tone, value: -2}
  - {<<: *pan, value: -45}
  - heading: Keys
  - {<<: *gain, value: 12}
  - {<<: *filter, value: 40}
  - {<<: *tone, value: 1.5}
  - {<<: *pan, value: 40}
  - heading: Main bus
  - &level {type: gauge, label: Left, style: {name: linear, segments: 30}, value: -9, min: -60, max: 0, unit: dB,
            bands: [{from: -60, color: good}, {from: -12, color: warning}, {from: -4, color: critical}]}
  - {<<: *level, label: Right, value: -14}
