# A plant's shift report of several pages. The data is made up.
type: dashboard
title: Plant 2 shift report
subtitle: Night shift, 22:00 to 06:00
page: a4
columns: 3
tiles:
  - text: >-
      Output met the plan on three of four lines. Line B lost 70 minutes to a jammed conveyor, cleared at 02:40.
      Boiler 2 ran above its pressure limit from 05:10 and was throttled; its relief valve needs inspection today.
      The flue oxygen probe of boiler 3 has not reported since 23:15.
    label: Summary
  - heading: Output against plan
  - &line {label: Line A, value: 324, target: 300, previous: 310, style: bullet, max: 400, unit: t,
           bands: [{from: 0, color: critical}, {from: 200, color: warning, name: behind plan}, {from: 300, color: good}]}
  - {<<: *line, label: Line B, value: 232, previous: 305}
  - {<<: *line, label: Line C, value: 301, previous: 288}
  - {<<: *line, label: Line D, value: 356, previous: 349}
  - heading: Boilers
  - &flow {label: Boiler 1 flow, value: 86, max: 120, unit: °C,
           bands: [{from: 95, color: warning, name: hot}, {from: 110, color: critical, name: too hot}]}
  - {<<: *flow, label: Boiler 2 flow, value: 101}
  - {<<: *flow, label: Boiler 3 flow, value: 79}
  - &steam {label: Boiler 1 steam, value: 7.4, style: arc, max: 10, unit: bar,
            bands: [{from: 0, color: good}, {from: 8, color: warning}, {from: 9, color: critical}]}
  - {<<: *steam, label: Boiler 2 steam, value: 10.6}
  - {<<: *steam, label: Boiler 3 steam, value: 6.9}
  - heading: Combustion
  - &oxygen {label: Boiler 1 flue oxygen, value: 3.1, target: 3, style: arc, max: 10, unit: "%"}
  - {<<: *oxygen, label: Boiler 2 flue oxygen, value: 4.4}
  - {<<: *oxygen, label: Boiler 3 flue oxygen, value: null, caption: since 23:15}
  - heading: Electrical
  - &feeder {label: Feeder 1, value: 412, style: meter, max: 600, unit: A, bands: [{from: 500, color: critical}]}
  - {<<: *feeder, label: Feeder 2, value: 268}
  - {label: Grid exchange, value: -340000, style: arc, min: -1000000, max: 1000000, origin: 0, unit: W, unitPrefix: si,
     caption: exporting}
  - heading: Water and fuel
  - {label: Tanks, value: 78, style: ring, unit: "%", valueLabel: Raw,
     needles: [{value: 52, label: Soft}, {value: 31, label: Waste}]}
  - {label: Cooling water, value: 24.5, style: thermometer, max: 50, unit: °C, bands: [{from: 35, color: warning}]}
  - {label: Oil reserve, value: 18400, style: {name: linear, orientation: vertical}, max: 25000, unit: L,
     bands: [{to: 5000, color: critical}]}
  - heading: Compressed air
  - {label: Header pressure, value: 6.8, min: 4, max: 9, unit: bar, bands: [{to: 5.5, color: critical}]}
  - {label: Compressor 1 load, value: 91, previous: 74, style: arc, unit: "%", bands: &load [{from: 0, color: good},
     {from: 85, color: warning, name: high}]}
  - {label: Compressor 2 load, value: 46, previous: 63, style: arc, unit: "%", bands: *load}
  - heading: Quality
  - {label: First-pass yield, value: 97.4, target: 97, style: arc, min: 90, max: 100, unit: "%"}
  - {label: Scrap, value: 1.8, previous: 2.3, style: arc, max: 5, unit: "%"}
  - {label: Checks done, value: 92, style: ring, unit: "%"}
  - heading: Emissions against limits
  - &emission {label: Nitrogen oxides, value: 142, style: linear, max: 250, unit: mg/m³,
               bands: [{from: 0, color: good}, {from: 200, color: critical, name: over the limit}]}
  - {<<: *emission, label: Carbon monoxide, value: 38, max: 125, bands: [{from: 0, color: good}, {from: 100, color: critical}]}
  - {<<: *emission, label: Dust, value: 6.2, max: 25, bands: [{from: 0, color: good}, {from: 20, color: critical}]}
  - text: >-
      Inspect the relief valve of boiler 2 before it returns to full load. Replace the oxygen probe of boiler 3.
      Order oil if the reserve falls below 15,000 L.
    label: For the day shift
