"""Checks that the C, C++ and CMake in Markdown pages is taken from examples/, which CI builds and runs."""

import re
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BLOCK = re.compile(r"^```(?P<language>c|cpp|cmake)\n(?P<body>.*?)^```", re.MULTILINE | re.DOTALL)
SOURCES = {"c": "c/*.c", "cpp": "cpp/*.cpp", "cmake": "*/CMakeLists.txt"}


def bare(code: str) -> str:
    """Without comments or spacing, so that a page may explain and wrap it afresh."""
    return re.sub(r"//.*|/\*.*?\*/|# .*|\s", "", code)


def main() -> int:
    sources = {
        language: "".join(bare(path.read_text(encoding="utf-8")) for path in EXAMPLES.glob(pattern))
        for language, pattern in SOURCES.items()
    }
    lines = [
        (page, block["language"], line)
        for page in map(Path, sys.argv[1:])
        for block in BLOCK.finditer(page.read_text(encoding="utf-8"))
        for line in block["body"].splitlines()
    ]
    stray = [(page, line) for page, language, line in lines if bare(line) not in sources[language]]
    for page, line in stray:
        print(f"{page}: not in examples/: {line}")
    print(f"{len(lines) - len(stray)} of {len(lines)} lines of code in the manual are right")
    return 0 if lines and not stray else 1


if __name__ == "__main__":
    sys.exit(main())
