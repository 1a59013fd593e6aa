# shellcheck shell=bash
share_objects "$PWD" # the release build, with the benchmarks and the packages
scripts/test
