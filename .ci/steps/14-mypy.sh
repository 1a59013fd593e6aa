# shellcheck shell=bash
need_python
mypy
