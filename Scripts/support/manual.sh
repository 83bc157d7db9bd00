# shellcheck shell=bash disable=SC2154
# What the scripts that follow the manual share. It comes after common.sh, which sets the variables used here.

manual() { python3 -B "$root/Scripts/support/manual.py" "$@"; }

# Runs each page's examples with $tacho, and leaves what they wrote in $scratch/PAGE.
run_examples() {
    choose_command
    require 'prometheus:command -v prometheus' 'prometheus-node-exporter:command -v prometheus-node-exporter' \
        'libcurl4t64|libcurl4:has_library libcurl' 'ffmpeg:command -v ffmpeg' 'python3:command -v python3'
    manual run "$tacho" "$scratch"
}
