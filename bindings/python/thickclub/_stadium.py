"""Pokémon Stadium 2: what trainers bring, how to steer them, and what to bring against them.

Trainers, cups and Pokémon go by any unambiguous part of their names. Where names are wanted, give a list, or one
string with commas. "Pidgeot@mint-berry" is a rental with an item.
"""

from __future__ import annotations

import functools
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from thickclub import _core
from thickclub._core import InputError, Team
from thickclub._shards import Progress, Recipe, in_order, spans

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from thickclub.results import Advice, Forecast, Plan, Prediction, Steering

Names = str | Iterable[str]

# A task should take far longer than it takes to send.
_STEERING_SHARDS_IN_TASK = 8
_PLANNING_TASKS_IN_ROUND = 32


def _words(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _fight(trainer: str, team: Team | Names, versus: Team | Names | None) -> _core.Fight:
    return _core.Fight(
        trainer,
        team if isinstance(team, Team) else _words(team),
        versus if versus is None or isinstance(versus, Team) else _words(versus),
    )


def predict(
    trainer: str, team: Team | Names = (), *, versus: Team | None = None, seed: int | None = None, explain: bool = False
) -> Prediction:
    """The exact odds of each trio and lead that the trainer can bring against six rentals, or against your own team.

    `versus` is a Challenge Cup opponent's team. `seed` adds the one trio that follows from that state of the game's
    generator, and `explain` the reasons.
    """
    return _fight(trainer, team, versus).predict(seed, explain)


def forecast(
    trainer: str, team: Team | Names, versus: Team | Names, *, samples: int = _core.FORECAST_SAMPLES
) -> Forecast:
    """Estimates those odds in the Challenge Cup, where a side may be known only by its six species."""
    return _fight(trainer, team, versus).forecast(samples)


def advise(
    trainer: str,
    team: Team | Names = (),
    *,
    versus: Team | Names | None = None,
    opponent: str = "stadium",
    battles: int | None = None,
    seed: int = 1,
    threads: int = 0,
    progress: Progress | None = None,
) -> Advice:
    """Which three to bring and who should lead, with chances against a model of the trainer."""
    return _fight(trainer, team, versus).advise(opponent, battles, seed, threads, progress)


def steer(
    trainers: Names,
    *,
    want: Names = (),
    avoid: Names = (),
    lead: Names = (),
    keep: Names = (),
    ban: Names = (),
    top: int = 10,
    seconds: float | None = None,
    threads: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Steering:
    """The rental teams that are likeliest to make the trainers bring, leave out or lead with these Pokémon.

    It stops when its list is proven best, or after `seconds`: by default 10, or never with two rentals kept. Give
    math.inf for an exhaustive search. If the time does not stop it, the result is the same on any executor.
    """
    recipe = Recipe(_core.Steering, *map(_words, (trainers, want, avoid, lead, keep, ban)), top)
    search = recipe.fresh()
    seconds = search.default_seconds if seconds is None else seconds
    if executor is None:
        return search.run(seconds, threads, progress)

    clock = _Clock(seconds)
    tasks = spans(search.shard_count, _STEERING_SHARDS_IN_TASK)
    with closing(in_order(executor, functools.partial(_search, recipe), tasks)) as results:
        shards = chain.from_iterable(results)
        for done, _ in enumerate(takewhile(search.add, shards), 1):
            if progress:
                progress(done / search.shard_count)
            if clock.used() >= 1:
                break
    return search.result()


def plan(
    cups: Names,
    *,
    keep: Names = (),
    ban: Names = (),
    evaluate: Names = (),
    own: Team | None = None,
    rentals: bool = True,
    objective: str = "clear",
    opponent: str = "stadium",
    battles: int | None = None,
    seconds: float | None = None,
    seed: int = 1,
    threads: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Plan:
    """A team for whole cups, and the trio for each fight. With `evaluate`, measures that team in place of searching.

    `own` adds your Pokémon, such as read_pool("crystal.sav"), to the rentals. It searches for `seconds` (30), or for a
    number of `battles`, which gives the same result on any number of threads and on any executor.
    """
    names = map(_words, (cups, keep, ban, evaluate))
    recipe = Recipe(_core.Planning, *names, own, rentals, objective, opponent, battles, seed)
    job = recipe.fresh()
    job.warn()
    seconds = job.default_seconds if seconds is None else seconds
    if executor is None:
        return job.run(seconds, threads, progress)

    clock = _Clock(seconds)
    while tasks := job.next_round(clock.used()):
        size = -(-len(tasks) // _PLANNING_TASKS_IN_ROUND)
        bundles = (tasks[span.start : span.stop] for span in spans(len(tasks), size))
        done = job.merge(list(chain.from_iterable(in_order(executor, functools.partial(_work, recipe), bundles))))
        if progress:
            progress(done)
    return job.result()


class _Clock:
    def __init__(self, seconds: float) -> None:
        if not seconds > 0:
            raise InputError("the time must be more than 0 seconds")
        self._start, self._seconds = time.monotonic(), seconds

    def used(self) -> float:
        return (time.monotonic() - self._start) / self._seconds


def _search(recipe: Recipe[_core.Steering], shards: range) -> list[str]:
    return list(map(recipe.shared().run_shard, shards))


def _work(recipe: Recipe[_core.Planning], tasks: Sequence[Sequence[int]]) -> list[list[int]]:
    return list(map(recipe.shared().work, tasks))
