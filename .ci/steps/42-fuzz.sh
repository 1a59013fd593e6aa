# shellcheck shell=bash
# A short seeded run of each target. docs/development.md shows a long one.
need_build_packages
need_clang
build fuzz
printf '%s\0' build/fuzz/fuzz/*_fuzz |
  xargs -0 -P "$(nproc)" -I{} tests/fuzz/run {} -seed=1 -runs=200000 -max_total_time=30
