# shellcheck shell=bash
need_test_packages
need_clang
build sanitize
ctest --preset sanitize --parallel "$(nproc)"
