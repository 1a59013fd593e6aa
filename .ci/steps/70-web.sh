# shellcheck shell=bash
# The web page: its linters, its size, and its flows in Chromium beside the command line's numbers.
scripts/run --version
scripts/web --build
need_packages chromium
need_tidy
# Only exports.cpp needs Emscripten's headers.
find web/binding -name '*.cpp' ! -name exports.cpp -print0 |
  xargs -0 -P "$(nproc)" -I{} clang-tidy-22 --quiet "${tidy_library:?}" {} -- -std=c++23 -Isrc -Iweb -Ibuild/web/thickclub/generated
npm --prefix web run lint
npm --prefix web test
