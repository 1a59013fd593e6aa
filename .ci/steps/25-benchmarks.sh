# shellcheck shell=bash
# Only that they still build and run. A shared machine's timings mean nothing.
need_test_packages
share_objects "$PWD"
build bench
printf '%s\0' build/bench/bench/*_bench | xargs -0 -P "$(nproc)" -I{} env {} --benchmark_min_time=0.001
