# shellcheck shell=bash disable=SC2154

# Prints the code blocks of the language $1 in the page $2 of the docs.
examples() { awk -v kind="$1" '/^```/ {inside = $0 == "```" kind; next} inside' "$root/docs/$2"; }
