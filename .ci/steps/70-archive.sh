# shellcheck shell=bash
# The CPack archive, unpacked somewhere else, serves the command, find_package from C++ and C, and pkg-config.
# shellcheck source=tests/packages/lib.sh
source tests/packages/lib.sh
publish
(cd "$work/repository" && cmake --preset release --log-level=WARNING && cmake --build --preset release --target package)
mkdir "$work/prefix"
tar -xzf "$work"/repository/build/release/thickclub-*.tar.gz -C "$work/prefix" --strip-components 1
withdraw

expect_command "$work/prefix/bin/thickclub"
for language in cpp c; do
  cmake -S "$work/examples/$language" -B "$work/$language" -DCMAKE_PREFIX_PATH="$work/prefix" --log-level=WARNING
  cmake --build "$work/$language"
  expect_example "$work/$language/example"
done
"$work/cpp/bot" | grep -E '^Won (9[0-9]|100) of 100 '

export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs thickclub)
cc -std=c23 -Wall -Wextra -Wpedantic -Werror "$work/examples/c/example.c" "${flags[@]}" -o "$work/plain"
expect_example env LD_LIBRARY_PATH="$work/prefix/lib" "$work/plain"

# The header itself stays plain C99, which is what other languages' binding tools read.
cc -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -xc "$work/prefix/include/thickclub.h"

# The shared library exports what its header declares, and nothing else.
diff <(grep -oP '^\S.* \Kthickclub_\w+(?=\()' "$work/prefix/include/thickclub.h" | sort) \
  <(nm -D --defined-only --without-symbol-versions "$work/prefix/lib/libthickclub.so" | awk '$2 != "A" { print $3 }' | sort)

# Every header compiles with no other library's, beside a user's own headers of the same names.
(cd "$work/prefix/include/thickclub" && find . -type f) | while read -r header; do
  mkdir -p "$work/own/${header%/*}"
  echo "#error the user's header was taken for ours" >"$work/own/$header"
  [[ $header != *.hpp ]] || echo "#include <thickclub/$header>"
done >"$work/all.cpp"
c++ -std=c++23 -fsyntax-only -MD -MF "$work/all.d" -I "$work/own" -I "$work/prefix/include" "$work/all.cpp"
if grep -E '/(fmt|nlohmann|tbb|hwy|CLI)/' "$work/all.d"; then false; fi
