# shellcheck shell=bash
need_conda ruff ruff
ruff check --no-cache
ruff format --no-cache --check
