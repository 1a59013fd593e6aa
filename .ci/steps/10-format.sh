# shellcheck shell=bash
need_packages clang-format-22
project_files '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
