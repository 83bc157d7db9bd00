# The bezelled gauge, as it first was.
style: classic
value: 33
