# shellcheck shell=bash
need_test_packages
need_clang
need_tidy
cmake --preset lint >/dev/null
tidy build/lint
