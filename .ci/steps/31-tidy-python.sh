# shellcheck shell=bash
# The Python module's C++, which the lint preset leaves out because it needs nanobind.
need_test_packages
need_clang
need_tidy
need_python
cmake --preset lint -B build/lint-python -DCMAKE_UNITY_BUILD=OFF -DTHICKCLUB_PYTHON=ON \
  -DPython_EXECUTABLE="$(command -v python)" >/dev/null
tidy build/lint-python "$PWD/bindings/python/"
