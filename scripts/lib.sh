# shellcheck shell=bash
# What the project's scripts share. Nothing here writes to standard output or reads standard input.

root=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

# need_packages PACKAGE... installs the Debian packages that are missing, and says so first.
need_packages() {
  command -v apt-get >/dev/null || return 0 # elsewhere, the build says what it lacks
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "Installing with apt-get: ${missing[*]}"
  "${apt[@]}" update </dev/null >&2 || say "Going on with the package lists as they are."
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

need_build_packages() {
  need_packages ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libtbb-dev libhwy-dev
}

need_test_packages() {
  need_build_packages
  need_packages libgtest-dev libgmock-dev libbenchmark-dev python3
}

# share_objects FOLDER lets builds of the sources below it, or of copies elsewhere, reuse each other's object files.
share_objects() {
  need_packages ccache
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$1 CCACHE_DEPEND=1 CCACHE_NOHASHDIR=1
  export CCACHE_DIR=${CCACHE_DIR:-$root/build/ccache}
}

need_clang() { need_packages clang-22 libclang-rt-22-dev; }

# need_tidy installs clang-tidy, and names the standard library of the g++ on the path, which it would not look for.
need_tidy() {
  need_packages clang-tidy-22
  export tidy_library
  tidy_library=--extra-arg=--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")
}

# tidy FOLDER [PATTERN] runs clang-tidy on the sources of a build folder.
tidy() { run-clang-tidy-22 -clang-tidy-binary clang-tidy-22 "${tidy_library#-}" -quiet -j "$(nproc)" -p "$@"; }

# need_node FOLDER installs the packages that the folder's lock file names.
need_node() {
  if [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]]; then
    say "Installing with npm: the packages of $1"
    npm ci --prefix "$1" --no-audit --no-fund </dev/null >&2
  fi
}

# need_conda NAME PACKAGE... installs conda-forge packages into build/tools/NAME, and puts their programs on the path.
need_conda() {
  local prefix=$root/build/tools/$1
  shift
  if [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]]; then
    if ! command -v micromamba >/dev/null; then
      say "This needs micromamba on the path, to install from conda-forge: $*"
      return 1
    fi
    say "Installing with micromamba: $*"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@" </dev/null >&2
    printf '%s\n' "$*" >"$prefix/.packages"
  fi
  PATH=$prefix/bin:$PATH
}

# 3.12 is the newest Python for which conda-forge has Gymnasium 1.
need_python() {
  need_conda python python=3.12 nanobind=2.12 scikit-build-core=1.1 gymnasium=1.2 pip numpy distributed pytest mypy ruff
}

# build PRESET [OPTION...] configures and builds one of the presets in CMakePresets.json.
build() (
  cd "$root" || exit
  exec </dev/null >&2
  cmake --preset "$1" --log-level=WARNING >/dev/null && cmake --build --preset "$@"
)

# project_files PATTERN... lists the project's own files whose names match, from the root and ended by NUL.
project_files() (
  cd "$root" || exit
  local pattern names=(-false)
  for pattern; do names+=(-o -name "$pattern"); done
  find . \( -name .git -o -name build -o -name dist -o -name node_modules \) -prune -o -type f \( "${names[@]}" \) -print0
)
