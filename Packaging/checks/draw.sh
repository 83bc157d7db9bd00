#!/bin/sh
# Has the command $1 draw, into the folder $2, something for each library and file that it may need.
export SOURCE_DATE_EPOCH=1930366800
"$1" gauge 72 -o "$2/gauge.png"
for format in pdf png svg; do "$1" render report.yaml --strict -o "$2/report.$format"; done
for encoding in windows-1252 utf-16 shift_jis; do
    "$1" series "$encoding.csv" --encoding "$encoding" --zone America/New_York --json >"$2/$encoding.json"
done
# Thai is broken into lines by a dictionary. Without a font for it, the boxes get a warning.
"$1" render thai.yaml --quiet -o "$2/thai.png"
