# shellcheck shell=bash
# A wheel, and an install straight from a git URL, each in an environment of its own. Then the Python tests.
# shellcheck source=tests/packages/lib.sh
source tests/packages/lib.sh
need_python
publish
pip=(python -m pip --disable-pip-version-check)
offline=(--no-build-isolation --no-index --no-deps --no-cache-dir)
"${pip[@]}" wheel "${offline[@]}" --wheel-dir "$work" "$work/repository"
python -m venv --without-pip "$work/from-wheel" # with no NumPy, which the package must not need
"${pip[@]}" --python "$work/from-wheel/bin/python" install "${offline[@]}" "$work"/thickclub-*.whl
python -m venv --without-pip --system-site-packages "$work/from-git"
"$work/from-git/bin/python" -m pip install "${offline[@]}" "git+$url"
withdraw

for environment in "$work"/from-{wheel,git}; do
  expect_command "$environment/bin/thickclub"
  expect_example "$environment/bin/python" examples/python/example.py
done

PATH=$work/from-git/bin:$PATH
bindings/python/make-stub | diff -u bindings/python/thickclub/_core.pyi -
python -m pytest
python bench/python_bench.py --seconds 0.001
