# The data is made up.
style: tank
label: Rainwater
value: 1840
max: 3000
unit: L
bands: [{to: 500, color: warning, name: low}]
theme: dark
