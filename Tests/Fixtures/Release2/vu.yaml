# The data is made up.
style: vu
label: Left
value: -1.5
