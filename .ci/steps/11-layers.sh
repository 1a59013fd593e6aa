# shellcheck shell=bash
# Each layer includes only itself and the layers before it, in the order that CMakeLists.txt gives.
read -ra layers < <(sed -n 's/^foreach(layer \(.*\))$/\1/p' CMakeLists.txt)
faults=0

# forbid WHY PATTERN PATH... fails on each #include of the Perl pattern.
forbid() {
  if grep -rsnP --include='*.[ch]pp' "^\s*#\s*include\s*($2)" "${@:3}" | sed "s|\$|  ($1)|" | grep .; then faults=1; fi
}

allowed=
for layer in "${layers[@]}"; do
  allowed+=${allowed:+|}$layer
  forbid "not $layer or a layer before it" "\"(?!($allowed)/(?!.*\.\./))" "src/$layer"
  [[ $layer == api ]] || forbid "only api uses threads" '<(thread|future|(oneapi/)?tbb/.*)>' "src/$layer"
  [[ $layer != dex && $layer != battle ]] || forbid "$layer needs only the standard library" '<.*[./].*>' "src/$layer"
done
for folder in src/*/; do
  [[ $folder =~ ^src/($allowed)/$ ]] || { say "$folder is not in the list of layers" && faults=1; }
done
((faults == 0))
