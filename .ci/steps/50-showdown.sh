# shellcheck shell=bash
# The comparisons with Pokémon Showdown.
scripts/run --version
need_node tests/showdown
npm --prefix tests/showdown run lint
npm --prefix tests/showdown test
