# shellcheck shell=bash
need_test_packages
need_clang
need_packages clang-tidy-19
cmake --preset lint >/dev/null
run-clang-tidy-19 -clang-tidy-binary clang-tidy-19 -quiet -p build/lint -j "$(nproc)"
