"""Checks that each relative link in Markdown pages leads to a file, and each #fragment to a heading."""

import re
import sys
from pathlib import Path

CODE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)(?P<path>[^)#\s]*)#?(?P<fragment>[^)\s]*)\)")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def prose(page: Path) -> str:
    return CODE.sub("", page.read_text(encoding="utf-8"))


def fragments(page: Path) -> set[str]:
    return {re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-") for title in HEADING.findall(prose(page))}


def is_dead(page: Path, path: str, fragment: str) -> bool:
    target = page.parent / path if path else page
    return not target.exists() or (fragment != "" and fragment not in fragments(target))


def main() -> int:
    links = [(page, link) for page in map(Path, sys.argv[1:]) for link in LINK.finditer(prose(page))]
    dead = [(page, link) for page, link in links if is_dead(page, link["path"], link["fragment"])]
    for page, link in dead:
        print(f"{page}: {link[0][2:-1]} leads nowhere")
    print(f"{len(links) - len(dead)} of {len(links)} links in the manual are right")
    return 0 if links and not dead else 1


if __name__ == "__main__":
    sys.exit(main())
