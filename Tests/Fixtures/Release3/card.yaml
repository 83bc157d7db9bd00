data: shops.csv
title: "{Shop}"
subtitle: First quarter of 2031
logo: scorecard-logo.svg
footer: {left: "{Region} region"}
theme: {accent: "#0b5563"}
page: {size: a5, landscape: true}
fit: page
columns: 3
defaults: {style: arc, better: higher}
tiles:
  - {label: Sales, value: "{Sales}", target: "{Plan}", previous: "{Sales before}", previousLabel: Q4,
     changeAs: percent, max: 120000, span: 2, rowSpan: 2}
  - {label: Delivered on time, value: "{On time}", min: 70, bands: [{to: 85, color: warning}]}
  - {label: Rating, value: "{Rating}", max: 10}
  - text: "{Remark}"
