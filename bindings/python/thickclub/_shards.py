"""Hands seeded shards to any concurrent.futures executor. Scheduling, and retrying lost work, are the executor's."""

from __future__ import annotations

import functools
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")
Job = TypeVar("Job")

Progress = Callable[[float], object]

# Enough to keep a large cluster busy, and few enough that its scheduler is not the bottleneck.
MOST_TASKS_OUT = 256


class Recipe(Generic[Job]):
    """How to make a compiled job. It travels in place of the job, and each process keeps the last few that it made."""

    def __init__(self, kind: Callable[..., Job], *arguments: Any) -> None:
        self._key = kind, arguments

    def fresh(self) -> Job:
        kind, arguments = self._key
        return kind(*arguments)

    def shared(self) -> Job:
        job: Job = _made(*self._key)
        return job


@functools.lru_cache(maxsize=4)
def _made(kind: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return kind(*arguments)


def spans(count: int, size: int) -> Iterator[range]:
    """range(count) in pieces."""
    return (range(first, min(first + size, count)) for first in range(0, count, size))


def in_order(
    executor: Executor, work: Callable[[Task], Result], tasks: Iterable[Task], most_out: int = MOST_TASKS_OUT
) -> Generator[Result, None, None]:
    """Like executor.map(), but takes the tasks only as it needs them. Closing it cancels those that are out."""
    out: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            out.append(executor.submit(work, task))
            while out and (len(out) >= most_out or out[0].done()):
                yield out.popleft().result()
        while out:
            yield out.popleft().result()
    finally:
        for future in out:
            future.cancel()
