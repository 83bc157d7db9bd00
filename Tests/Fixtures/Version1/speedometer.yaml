style: {name: speedometer, minimumColor: green, maximumColor: "#ff2d55"}
icon: thermometer
value: 66
min: 53
max: 99
