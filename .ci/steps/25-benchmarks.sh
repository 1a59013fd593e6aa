# shellcheck shell=bash
# Only that they still build and run. A shared machine's timings mean nothing.
need_test_packages
build bench
for benchmark in build/bench/bench/*_bench; do "$benchmark" --benchmark_min_time=0.001; done
