import json
import subprocess
import sys
import types
import typing
from pathlib import Path

import pytest

import thickclub

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def at_the_root(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def teams():
    return [thickclub.read_team(f"examples/teams/{name}.txt") for name in ("offence", "stall")]


@pytest.fixture
def command():
    """What the package's own thickclub command prints with --json."""

    def run(*words):
        return json.loads(subprocess.check_output([sys.executable, "-m", "thickclub", *words, "--json"]))

    return run


def assert_fits(value, kind, path="result"):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if typing.is_typeddict(kind):
        assert kind.__required_keys__ <= value.keys() <= kind.__annotations__.keys(), path
        for key, hint in typing.get_type_hints(kind).items():
            if key in value:
                assert_fits(value[key], hint, f"{path}.{key}")
    elif origin in (types.UnionType, typing.Union):
        if value is not None:
            assert_fits(value, parts[0], path)
    elif origin in (list, dict):
        assert type(value) is origin, path
        for item in value.values() if origin is dict else value:
            assert_fits(item, parts[-1], f"{path}[]")
    elif kind is not typing.Any:
        assert type(value) in ((int, float) if kind is float else (kind,)), path


@pytest.fixture
def fits():
    """Asserts that a result has the keys and types that thickclub.results declares."""
    return assert_fits
