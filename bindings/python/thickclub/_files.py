"""Teams from any file that people have: Showdown's text, packed form or JSON, a save, or a .pk2.

A source is a path, or the file's bytes. A selector picks from a file with several: "2", "Stall", "box3:1,4,Snorlax".
"""

import os

from thickclub import _core
from thickclub._core import Team

Source = str | os.PathLike[str] | bytes


def _contents(source: Source) -> tuple[bytes, str]:
    if isinstance(source, bytes):
        return source, "team"
    with open(os.fspath(source), "rb") as file:
        return file.read(_core.MAX_TEAM_FILE_BYTES + 1), os.fsencode(source).decode(errors="replace")


def read_team(source: Source, selector: str = "") -> Team:
    """One team of one to six: by default the file's only team, or a save's party."""
    return _core.read_team(*_contents(source), selector)


def read_teams(source: Source, selector: str = "") -> list[Team]:
    """Every team of the file."""
    return _core.read_teams(*_contents(source), selector)


def read_pool(source: Source, selector: str = "") -> Team:
    """Any number of Pokémon to choose from: by default the file's only team, or all that a save holds."""
    return _core.read_pool(*_contents(source), selector)
