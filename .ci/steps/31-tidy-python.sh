# shellcheck shell=bash
# The Python module's C++, which the lint preset leaves out because it needs nanobind.
need_test_packages
need_clang
need_packages clang-tidy-22
need_python
cmake --preset lint -B build/lint-python -DTHICKCLUB_PYTHON=ON -DPython_EXECUTABLE="$(command -v python)" >/dev/null
run-clang-tidy-22 -clang-tidy-binary clang-tidy-22 -quiet -p build/lint-python -j "$(nproc)" "$PWD/bindings/python/"
