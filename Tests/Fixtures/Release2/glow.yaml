# The data is made up.
style: glow
label: Download
value: 640
min: 0
max: 1000
unit: Mb/s
history: [430, 504, 485, 484, 557, 577, 514, 505, 546, 504, 424, 434, 462, 407, 371, 433, 472, 440, 466, 560, 585, 558, 606, 673,
          640]
