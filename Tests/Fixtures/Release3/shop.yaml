version: 1
title: Web shop
page: {size: a4, landscape: true}
columns: 24
data: {from: now-24h, to: now}
variables:
  site: {label: Site, query: 'label_values(shop_up, site)', sort: text}
  server:
    label: Server
    query: label_values(shop_up{site="$site"}, server)
    sort: text
    value: $__all
    multi: true
defaults: {unit: "", kind: level, previous: null}
tiles:
- {heading: Overview}
- label: Fullest disk
  span: 4
  rowSpan: 2
  style: arc
  numberFormat: percent
  min: 0
  max: 1
  bands: [{to: 0.8, color: good}, {from: 0.8, to: 0.9, color: warning}, {from: 0.9, color: critical}]
  query: {query: 'max(shop_disk_used_ratio{site="$site"})', instant: true}
- label: Orders an hour
  span: 6
  rowSpan: 2
  style: stat
  reduce: mean
  decimals: 0
  query: sum(rate(shop_orders_total{site="$site"}[$__rate_interval])) * 3600
- label: Checkout
  span: 4
  style: number
  mappings: [{value: 0, text: Closed, color: '#d9363e'}, {value: 1, text: Open, color: '#4a9e45'}]
  query: {query: 'max(shop_up{site="$site"})', instant: true}
- type: table
  label: Memory
  span: 10
  rowSpan: 2
  figures: [{reduce: last, bar: true}]
  unit: B
  unitPrefix: binary
  min: 0
  max: 8589934592
  bands: [{to: 6442450944, color: good}, {from: 6442450944, color: warning}]
  query: {query: 'shop_memory_bytes{site="$site", server=~"$server"}', label: '{server}'}
- label: Release
  span: 4
  style: number
  query: {query: 'max by (version) (shop_up{site="$site"})', label: '{version}', instant: true}
  readout: '{label}'
- type: chart
  label: Orders
  span: 12
  form: area
  stack: true
  unit: a minute
  legend: [mean, max]
  query:
  - query: rate(shop_orders_total{site="$site", server=~"$server"}[$__rate_interval]) * 60
    label: '{server}'
  - {query: vector(12), label: Capacity}
  overrides: [{name: Capacity, color: '#ae2b32', dashes: true, stack: false}]
- type: chart
  label: Traffic
  span: 12
  form: line
  caption: in above, out below
  unit: B/s
  unitPrefix: si
  legend: [mean, max]
  query:
    query: sum by (direction) (rate(shop_traffic_bytes_total{site="$site"}[$__rate_interval]))
    label: '{direction}'
  overrides: [{regex: out, below: true}]
- {heading: Servers}
- type: chart
  label: Availability
  span: 12
  form: states
  mappings: [{value: 0, text: Down, color: '#d9363e'}, {value: 1, text: Up, color: '#72b36e'}]
  query: {query: 'shop_up{site="$site", server=~"$server"}', label: '{server}'}
- type: table
  label: Inventory
  span: 12
  join: '*'
  columns: [{name: server, label: Server}, {name: 'Value #A', label: Memory}, {name: 'Value #B', label: Disk}]
  query:
  - {query: 'shop_memory_bytes{site="$site", server=~"$server"}', label: 'Value #A', instant: true}
  - {query: 'shop_disk_used_ratio{site="$site", server=~"$server"}', label: 'Value #B', instant: true}
  overrides:
  - {name: site, hidden: true}
  - {name: Memory, unit: B, unitPrefix: binary}
  - {name: Disk, numberFormat: percent, min: 0, max: 1, bar: true}
  sortBy: -Disk
- type: chart
  label: Response time of $server
  repeat: server
  span: 8
  form: line
  unit: s
  numberFormat: duration
  min: 0
  bands: [{from: 0.5, color: critical}]
  query: {query: 'shop_response_seconds{site="$site", server=~"$server"}', label: Response time}
- label: Notes
  span: 24
  text: |-
    Servers in $site restart one at a time:
    • after each release
    • when a disk is 90% full
