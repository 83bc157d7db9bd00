# One page for each of 500 customers, in a brand's colours and font. The data is made up.
# tacho render Samples/scorecard.yaml -o scorecards.pdf
# tacho render Samples/scorecard.yaml -o 'out/{Account}.pdf'
data: customers.csv
title: "{Customer}"
subtitle: Service scorecard, first quarter of 2031
logo: {file: scorecard-logo.svg, alt: Tern Freight}
footer: {left: "Tern Freight · {Team} team", right: "Account {Account}"}
theme: {font: karla.ttf, ink: "#10303a", accent: "#0b5563", good: "#17795e", track: "#d3e0e3"}
page: {size: a4, landscape: true}
fit: page
columns: 4
defaults: {previousLabel: Q4, style: arc}
tiles:
  - {label: Delivered on time, value: "{On time}", previous: "{On time before}", better: higher, min: 85, max: 100,
     target: 95, span: 2, rowSpan: 2}
  - {label: Spend against budget, value: "{Spend}", previous: "{Spend before}", changeAs: percent, target: "{Budget}"}
  - {label: Time in transit, value: "{Transit}", previous: "{Transit before}", better: lower, numberFormat: duration,
     max: 3 d, target: 36 h}
  - {label: First reply, value: "{Reply}", previous: "{Reply before}", better: lower, numberFormat: duration,
     max: 2 h, target: 1 h}
  - {label: Parcels with a claim, value: "{Claims}", previous: "{Claims before}", better: lower, max: 2.5, target: 1}
