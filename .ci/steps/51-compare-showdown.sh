# shellcheck shell=bash
# Showdown's rules against Showdown itself.
scripts/compare-showdown 300 1
scripts/compare-showdown 500 1 --any
