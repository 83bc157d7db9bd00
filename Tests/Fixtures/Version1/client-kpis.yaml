# A sheet for each row of a table. The data is made up.
# tacho render Samples/client-kpis.yaml --data Samples/clients.csv -o 'out/{Client}.pdf'
type: dashboard
title: "{Client}"
subtitle: Service review, {Quarter}
page: {size: a5, landscape: true, margin: 10mm}
columns: 3
tiles:
  - {label: Availability, style: arc, value: "{Availability}", min: 98, max: 100, target: 99.5,
     bands: [{from: 98, color: critical, name: below the agreement}, {from: 99.5, color: good}]}
  - {label: Satisfaction, value: "{Satisfaction}", previous: "{Last satisfaction}", max: 10}
  - {label: Tickets closed on time, style: ring, value: "{On time}"}
  - {label: Spend against budget, style: bullet, value: "{Spend}", target: "{Budget}", max: 150000}
  - text: "{Remark}"
