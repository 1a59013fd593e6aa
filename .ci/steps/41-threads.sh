# shellcheck shell=bash
need_test_packages
need_clang
build threads
ctest --preset threads --parallel "$(nproc)"
