# shellcheck shell=bash
# A project that takes Thickclub from a git URL with FetchContent.
# shellcheck source=tests/packages/lib.sh
source tests/packages/lib.sh
publish
cmake -S "$work/examples/cpp" -B "$work/build" -DTHICKCLUB_GIT_URL="$url" --log-level=WARNING
cmake --build "$work/build"
mv "$work/build/example" "$work"
withdraw
rm -rf "$work/build"
expect_example "$work/example"
