# shellcheck shell=bash
# Showdown's rules and protocol lines against Showdown itself.
scripts/compare-showdown 300 1 --lines
scripts/compare-showdown 500 1 --any --lines
