# shellcheck shell=bash
# A short seeded run of each target. docs/development.md shows a long one.
need_test_packages
need_clang
build sanitize
printf '%s\0' build/sanitize/fuzz/*_fuzz |
  xargs -0 -P "$(nproc)" -I{} tests/fuzz/run {} -seed=1 -runs=200000 -max_total_time=30
