"""Runs the ```console examples in Markdown pages, and compares what they print.

A line that starts with "$ " is a bash command, continued by a trailing backslash, and the lines under it are its
standard output and error. "..." stands for any text within a line, or, alone on a line, for any number of lines.
A command must succeed unless its example shows an error. Each page runs in a fresh folder that holds examples/.
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```console\n(?P<body>.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^\$ (?P<command>(?:.*\\\n)*.*)\n(?P<output>(?:(?!\$ ).*\n)*)", re.MULTILINE)
ERROR = re.compile(r"^thickclub: (?!note: )", re.MULTILINE)


def tidy(text: str) -> str:
    return "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines())


def matches(expected: str, actual: str) -> bool:
    def pattern(line: str) -> str:
        return r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"

    return re.fullmatch("".join(map(pattern, expected.splitlines())), actual) is not None


def run(command: str, folder: Path) -> tuple[int, str]:
    done = subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": f"{folder / 'build/release'}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    return done.returncode, tidy(done.stdout)


def furnish(folder: Path, program: Path) -> None:
    shutil.copytree(ROOT / "examples", folder / "examples")
    for name in ("build/release/thickclub", "scripts/run"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).symlink_to(program.resolve())


def check_page(page: Path, folder: Path, update: bool) -> list[bool]:
    """Returns whether each example passed. With `update`, writes the real output in place of any that differs."""
    text = page.read_text(encoding="utf-8")
    passed, corrections = [], []
    for block in BLOCK.finditer(text):
        for example in EXAMPLE.finditer(text, *block.span("body")):
            expected = tidy(example["output"])
            status, actual = run(example["command"], folder)
            passed.append(matches(expected, actual) and (status == 0 or ERROR.search(expected) is not None))
            if not passed[-1]:
                line = text.count("\n", 0, example.start()) + 1
                print(f"{page}:{line}: {example['command']} (exit status {status})")
                print(*difflib.unified_diff(expected.splitlines(), actual.splitlines(), lineterm=""), sep="\n")
                corrections.append((example.span("output"), actual))
    if update and corrections:
        for (start, end), actual in reversed(corrections):
            text = text[:start] + actual + text[end:]
        page.write_text(text, encoding="utf-8")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="write the real output into the pages")
    parser.add_argument("program", type=Path)
    parser.add_argument("pages", type=Path, nargs="+")
    arguments = parser.parse_args()
    passed = []
    for page in arguments.pages:
        with tempfile.TemporaryDirectory() as folder:
            furnish(Path(folder), arguments.program)
            passed += check_page(page, Path(folder), arguments.update)
    print(f"{sum(passed)} of {len(passed)} examples in the manual are right")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
