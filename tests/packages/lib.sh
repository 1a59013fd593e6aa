# shellcheck shell=bash
# What the checks of the packages share. Each builds from a git URL, and runs with that repository deleted.

: "${root:?scripts/lib.sh must be loaded first}"
need_build_packages
need_packages git pkgconf

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export url=file://$work/repository

# The package builds have the release build's flags, so the first of them compiles for the rest.
export CMAKE_GENERATOR=Ninja CXX=c++ TMPDIR=$work
share_objects "$work"

# Commits the project's files as they are now, and leaves a copy of the examples beside them.
publish() {
  mkdir "$work/repository"
  project_files '*' | tar -C "$root" --null -cT - | tar -C "$work/repository" -x
  git -C "$work/repository" init -q -b main
  git -C "$work/repository" add -A
  git -C "$work/repository" -c user.name=test -c user.email=test@example.invalid commit -qm Test
  cp -r "$work/repository/examples" "$work"
}

withdraw() { rm -rf "$work/repository"; }

# expect_example COMMAND... checks that an example made the right prediction, and played its battle to the end.
expect_example() {
  local output
  output=$(cd "$work" && "$@")
  head -n 2 <<<"$output"
  grep -qx "Likeliest: Pidgeot, Farfetch'd, Togetic" <<<"$output"
  grep -qE '^(Won|Lost) in [0-9]+ turns$' <<<"$output"
}

# expect_command PROGRAM does the same for the thickclub command.
expect_command() (
  cd "$work" || exit
  "$1" predict violet-gym-r1/falkner Electabuzz Kadabra Wobbuffet Fearow Haunter Quagsire | grep -E '42.19% +Pidgeot'
  "$1" simulate examples/teams/offence.txt examples/teams/stall.txt --battles 10 | grep '^10 battles'
)
