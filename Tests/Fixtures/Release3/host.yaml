# A host that Prometheus' node exporter watches:
#   tacho render host.yaml --prometheus http://localhost:9090 --period yesterday -o night.pdf
title: Host $host
data: {last: 24h}
columns: 4
variables:
  job: {query: "label_values(node_load1, job)", label: Job}
  host: {query: 'label_values(node_load1{job="$job"}, instance)', hidden: true}
  disk: {query: 'label_values(node_filesystem_size_bytes{instance="$host"}, mountpoint)', multi: true, value: $__all, hidden: true}
tiles:
  - alarms
  - heading: Load
  - label: CPU
    query: '100 * (1 - avg(rate(node_cpu_seconds_total{instance="$host", mode="idle"}[$__rate_interval])))'
    reduce: mean
    unit: "%"
    bands: [{from: 90, color: critical}]
  - label: Free memory
    query: 'node_memory_MemAvailable_bytes{instance="$host"}'
    reduce: min
  - label: Load
    query: 'node_load1{instance="$host"}'
    reduce: p95
  - label: Received
    query: {query: 'sum(increase(node_network_receive_bytes_total{instance="$host"}[$__range]))', instant: true}
    unit: B
    unitPrefix: si
  - type: chart
    label: CPU by mode
    span: 4
    query:
      query: '100 * avg by (mode) (rate(node_cpu_seconds_total{instance="$host", mode!="idle"}[$__rate_interval]))'
      label: "{mode}"
    overrides: [{name: iowait, color: warning}]
    unit: "%"
    form: area
    stack: true
    legend: [mean, max]
  - heading: Network
  - type: chart
    label: Traffic
    span: 4
    query:
      - {query: 'rate(node_network_receive_bytes_total{instance="$host"}[$__rate_interval])', label: "{device} in"}
      - {query: 'rate(node_network_transmit_bytes_total{instance="$host"}[$__rate_interval])', label: "{device} out", below: true}
    unit: B/s
    unitPrefix: si
  - heading: Disks
  - label: Used of $disk
    repeat: disk
    query: >-
      100 * (1 - node_filesystem_avail_bytes{instance="$host", mountpoint=~"$disk"} / node_filesystem_size_bytes)
    style: linear
    span: 2
    unit: "%"
    bands: [{from: 80, color: warning}, {from: 95, color: critical}]
