# The wind's mean direction over an hour, and how far it swung, from a log. The data is made up.
data: {file: wind.csv}
series: Direction
reduce: mean
label: Wind
min: 0
max: 360
decimals: 0
scale: cyclic
readings:
  speed: {value: "{Speed [m/s]}", unit: m/s, decimals: 1}
  gust: {value: "{Gust [m/s]}", unit: m/s, decimals: 0}
style:
  size: 240
  tracks:
    rose: {arc: {radius: 103, from: 0, to: 360}}
  parts:
    - shape: {circle: 116, paint: card, stroke: {paint: track, width: 1.2}}
    - rail: {width: 9, offset: 5.5, tint: 0.45}
    # On a cyclic scale, the lowest and highest are the ends of the shortest arc that holds every reading.
    - fill: {from: history.min, of: history.max, width: 9, offset: 5.5, paint: accent, tint: 0.35}
    - ticks: {step: 5, length: 3.5, width: 0.7, paint: muted}
    - ticks: {values: compass, count: 16, length: 7, width: 1.4}
    - numbers: {values: compass, count: 4, offset: -11, size: 17, weight: bold}
    - numbers: {values: compass, offset: -11, size: 10.5, paint: muted}
    - rail: {width: 1, offset: -38, dash: [1.5, 3.5], paint: muted}
    # The pointer flies with the wind, so it points inwards.
    - marker: {form: "M0 9L7.5-12 0-8-7.5-12Z", paint: ink, halo: 1.2}
    - group:
        box: [116, 104]
        parts:
          - text: {text: "{label}", size: 11, letterSpacing: 0.6, paint: muted}
          - readout: {of: speed, size: 30}
          - text: {text: "{compass} {value}°", size: 15, weight: semibold}
          - text: {text: "gusts {gust}", size: 10.5, weight: regular, paint: muted}
          - text: {text: "{low} to {high}", size: 10.5, weight: regular, paint: muted}
