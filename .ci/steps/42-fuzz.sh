# shellcheck shell=bash
# A short seeded run of each target. docs/development.md shows a long one.
need_build_packages
need_clang
build fuzz
for fuzzer in build/fuzz/fuzz/*_fuzz; do tests/fuzz/run "$fuzzer" -seed=1 -runs=200000 -max_total_time=30; done
