# shellcheck shell=bash
scripts/test
