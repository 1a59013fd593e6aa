# shellcheck shell=bash
need_packages shellcheck
project_files '*' | xargs -0 grep -IlZE '^(#!/usr/bin/env bash|#!/bin/(ba)?sh|# shellcheck shell=bash)$' |
  xargs -0 shellcheck --external-sources
