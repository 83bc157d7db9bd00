# A server overview that a table feeds by id. The data is made up.
# tacho render Samples/servers.yaml --data Samples/servers.jsonl -o servers.png
type: dashboard
title: Production cluster
subtitle: Five-minute averages
theme: dark
page: {size: a4, landscape: true}
columns: 4
defaults:
  style: arc
  unit: "%"
  bands: [{from: 0, color: good}, {from: 70, color: warning}, {from: 90, color: critical}]
tiles:
  - {id: web1.cpu, label: web-1 CPU}
  - {id: web2.cpu, label: web-2 CPU}
  - {id: db.cpu, label: Database CPU}
  - {id: db.memory, label: Database memory}
  - {id: requests, label: Requests, style: dial, max: 5000, unit: /s, bands: [{from: 4000, color: warning}]}
  - {id: latency, label: "Latency, 95th percentile", style: dial, scale: log, min: 1, max: 1000, unit: ms,
     bands: [{from: 200, color: warning, name: slow}, {from: 500, color: critical, name: very slow}]}
  - {id: network, label: Network out, style: dial, max: 1.0e+9, unit: bit/s, unitPrefix: si, bands: []}
  - {id: cache, label: Cache hits, style: ring, bands: []}
  - {id: disk.data, label: Data volume, style: {name: linear, segments: 32}, max: 2199023255552, unit: B,
     unitPrefix: binary, bands: []}
  - {id: disk.backup, label: Backup volume, style: {name: linear, segments: 32}, max: 4398046511104, unit: B,
     unitPrefix: binary, bands: []}
