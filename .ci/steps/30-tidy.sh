# shellcheck shell=bash
need_test_packages
need_clang
need_packages clang-tidy-22
cmake --preset lint >/dev/null
run-clang-tidy-22 -clang-tidy-binary clang-tidy-22 -quiet -p build/lint -j "$(nproc)"
