# shellcheck shell=bash
need_packages clang-format-19
project_files '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
