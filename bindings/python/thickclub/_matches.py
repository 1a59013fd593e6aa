"""Many battles between built-in players."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from thickclub import _core
from thickclub._core import Rules, Team
from thickclub._shards import MOST_TASKS_OUT, Progress, Recipe, in_order, spans

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from thickclub.results import Tally

# A task that has begun cannot be cancelled, so after Ctrl-C the executor is busy for this many shards at most.
_MOST_SHARDS_IN_TASK = 64


def simulate(
    p1: Team,
    p2: Team,
    battles: int | None = None,
    *,
    players: str | tuple[str, str] = "random",
    rules: str | Rules = "crystal",
    seed: int = 0,
    threads: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Plays one team against another: by default 10,000 times, or 100 if a player searches.

    The result is the same on any number of threads (0 is one for each core) and on any executor.
    """
    return matchups(
        [p1],
        [p2],
        battles,
        players=players,
        rules=rules,
        seed=seed,
        threads=threads,
        executor=executor,
        progress=progress,
    )[0][0]


def matchups(
    teams: Iterable[Team],
    opponents: Iterable[Team] | None = None,
    battles: int | None = None,
    *,
    players: str | tuple[str, str] = "random",
    rules: str | Rules = "crystal",
    seed: int = 0,
    threads: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[list[Tally]]:
    """A table in which [i][j] is simulate(teams[i], opponents[j]). Without opponents, the teams play each other."""
    rows = tuple(teams)
    columns = rows if opponents is None else tuple(opponents)
    p1, p2 = (players, players) if isinstance(players, str) else players
    recipe = Recipe(_core.Matches, rows, columns, p1, p2, battles, rules, seed)
    if executor is None:
        tallies = recipe.fresh().run(threads, progress)
    else:
        tallies = _run_on(executor, recipe, len(rows) * len(columns), progress)
    return [tallies[first : first + len(columns)] for first in range(0, len(tallies), len(columns))]


def _play(recipe: Recipe[_core.Matches], shards: range) -> list[tuple[int, str]]:
    return recipe.shared().run_shards(shards.start, shards.stop)


def _run_on(executor: Executor, recipe: Recipe[_core.Matches], matches: int, progress: Progress | None) -> list[Tally]:
    shards = matches * recipe.fresh().shards_each
    size = min(-(-shards // MOST_TASKS_OUT), _MOST_SHARDS_IN_TASK)
    parts: list[list[str]] = [[] for _ in range(matches)]
    with closing(in_order(executor, functools.partial(_play, recipe), spans(shards, size))) as results:
        for done, result in enumerate(results, 1):
            for match, tally in result:
                parts[match].append(tally)
            if progress:
                progress(min(1, done * size / shards))
    return [_core.sum_tallies(tallies) for tallies in parts]
