"""Gymnasium environments: thousands of battles stepped by one call, or one battle. Needs NumPy and Gymnasium.

An observation is a row of bytes that holds only what the player knows; fields() names them. An action is a Choice.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from thickclub import _core
from thickclub._core import Battle, Choice, InputError, Rules, Side, Team
from thickclub._shards import in_order

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["OBSERVATION", "BattleEnv", "BattleVectorEnv", "Policy", "Rollout", "fields", "observe", "self_play"]

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Teams = str | Team | Sequence[Team]
Layout = list[tuple[str, int, Any]]


def _dtype(layout: Layout) -> np.dtype[np.void]:
    return np.dtype(
        [
            (name, np.uint8 if isinstance(content, int) else _dtype(content), () if count == 1 else (count,))
            for name, count, content in layout
        ]
    )


def _greatest(layout: Layout) -> list[int]:
    return [
        greatest
        for _, count, content in layout
        for greatest in ([content] if isinstance(content, int) else _greatest(content)) * count
    ]


OBSERVATION = _dtype(_core.observation_layout())
_GREATEST = np.array(_greatest(_core.observation_layout()), np.uint8)

# Fewer rollouts than other tasks may wait to be collected, since each is large.
_MOST_ROLLOUTS_OUT = 32
_MOST_STEPS_IN_ROLLOUT = 50_000_000  # of a battle: 37 GB


def fields(observations: Observations) -> NDArray[np.void]:
    """The same memory by name: fields(observations)["foe"]["active"]["hp"]."""
    return observations.view(OBSERVATION)[..., 0]


def observe(battle: Battle, side: Side | int) -> Observations:
    """The observation of any battle, so that a trained policy can play it."""
    return np.frombuffer(bytearray(battle.observation(side)), np.uint8)


class BattleVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Many battles, stepped together. Every array that it returns is written over by the next call, unless copy=True.

    teams, opponent_teams: "competitive" or "random" for new teams in each battle, a Team, or a list to draw from.
    opponent: a built-in player, or None for self-play, in which rows 2n and 2n + 1 are the two sides of battle n.
    guide: the built-in player that suggest() asks.
    strict: an illegal action raises InputError. Otherwise a random legal one is played, and info["illegal"] says so.
    threads: how many share each step; 0 is one for each core. It does not affect the results.
    """

    def __init__(
        self,
        num_envs: int = 1024,
        *,
        teams: Teams = "competitive",
        opponent_teams: Teams | None = None,
        opponent: str | None = "random",
        guide: str = "random",
        rules: str | Rules = "crystal",
        max_turns: int = _core.TURN_LIMIT,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        strict: bool = False,
        copy: bool = False,
        threads: int = 1,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise InputError("battles always reset by themselves: use NEXT_STEP or SAME_STEP")
        pools = [
            [pool] if isinstance(pool, Team) else pool
            for pool in (teams, teams if opponent_teams is None else opponent_teams)
        ]
        self._batch = batch = _core.Batch(
            num_envs,
            teams=pools[0],
            opponent_teams=pools[1],
            opponent=opponent,
            guide=guide,
            rules=rules,
            same_step=mode is AutoresetMode.SAME_STEP,
            max_turns=max_turns,
            strict=strict,
            threads=threads,
        )
        self.num_envs = num_envs
        self.copy = copy
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.single_observation_space = Box(0, _GREATEST, dtype=np.uint8)
        self.single_action_space = Discrete(len(Choice))
        self.action_space = batch_space(self.single_action_space, num_envs)

        self._results = batch.observations, batch.rewards, batch.terminated, batch.truncated
        self._masks = batch.masks.view(np.bool_)
        self._suggestions = batch.suggestions
        self._final_observations = batch.final_observations if mode is AutoresetMode.SAME_STEP else None
        # Gymnasium pairs each key with one that says which rows have it.
        every_row = np.ones(num_envs, np.bool_)
        self._info = {
            "action_mask": batch.masks,
            "_action_mask": every_row,
            "illegal": batch.illegal,
            "_illegal": every_row,
        }

    # Made only if it is asked for, since it takes several times as long to make as the battles do.
    @functools.cached_property
    def observation_space(self) -> gymnasium.Space[Any]:  # type: ignore[override]
        return batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        if options:
            raise InputError(f"reset() takes no options, but got {', '.join(options)}")
        super().reset(seed=seed)
        self._batch.reset(int(self.np_random.integers(2**63)) if seed is None else seed)
        return self._hand_over(self._results[0]), {key: self._hand_over(value) for key, value in self._info.items()}

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        chosen = np.asarray(actions)
        if chosen.ndim != 1:
            raise InputError(f"actions must have the shape ({self.num_envs},), not {chosen.shape}")
        self._batch.step(chosen.astype(np.int64, order="C", casting="same_kind", copy=False))
        observations, rewards, terminated, truncated = self._results
        info: dict[str, Any] = self._info.copy()
        if self._final_observations is not None:
            ended = terminated | truncated
            info.update(final_obs=self._final_observations, _final_obs=ended, final_info={}, _final_info=ended)
        if self.copy:
            info = {key: value.copy() for key, value in info.items()}
            return observations.copy(), rewards.copy(), terminated.copy(), truncated.copy(), info
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Which actions are legal in each row: info["action_mask"] as booleans."""
        return self._hand_over(self._masks)

    def suggest(self) -> NDArray[np.int64]:
        """The guide's action for each row: by default, a random legal one. Asking changes no battle."""
        self._batch.suggest()
        return self._hand_over(self._suggestions)

    def battle(self, row: int) -> Battle:
        """A copy of the row's whole position, hidden parts included."""
        return self._batch.battle(row)

    def _hand_over(self, buffer: NDArray[Any]) -> NDArray[Any]:
        return buffer.copy() if self.copy else buffer


class BattleEnv(gymnasium.Env[Observations, int]):
    """One battle against a built-in player. The arguments are BattleVectorEnv's. Its arrays are always fresh."""

    def __init__(
        self,
        *,
        teams: Teams = "competitive",
        opponent_teams: Teams | None = None,
        opponent: str = "random",
        guide: str = "random",
        rules: str | Rules = "crystal",
        max_turns: int = _core.TURN_LIMIT,
        strict: bool = False,
    ) -> None:
        self._one = BattleVectorEnv(
            1,
            teams=teams,
            opponent_teams=opponent_teams,
            opponent=opponent,
            guide=guide,
            rules=rules,
            max_turns=max_turns,
            strict=strict,
        )
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        super().reset(seed=seed)
        observations, info = self._one.reset(seed=seed, options=options)
        self._is_playing = True
        return observations[0].copy(), self._first(info)

    def step(self, action: int) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("call reset() to start a battle")
        observations, rewards, terminated, truncated, info = self._one.step([action])
        ends = terminated.item(), truncated.item()
        self._is_playing = not any(ends)
        return observations[0].copy(), rewards.item(), *ends, self._first(info)

    def action_masks(self) -> Flags:
        """Which actions are legal: info["action_mask"] as booleans."""
        return np.array(self._one.action_masks()[0])

    def suggest(self) -> int:
        """The guide's action: by default, a random legal one."""
        return int(self._one.suggest().item())

    def battle(self) -> Battle:
        """A copy of the whole position, hidden parts included."""
        return self._one.battle(0)

    @staticmethod
    def _first(info: dict[str, Any]) -> dict[str, Any]:
        return {"action_mask": info["action_mask"][0].copy(), "illegal": info["illegal"].item()}


# From observations, masks and a generator to actions. For the same results everywhere, use no other randomness.
Policy = Callable[[Observations, Flags, np.random.Generator], ArrayLike]


class Rollout(NamedTuple):
    """Each array starts with the axes (step, row). A reward or an end follows from the action of the same step."""

    observations: Observations
    masks: Flags
    actions: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: Flags
    truncated: Flags


def self_play(
    policy: str | Policy = "random",
    *,
    shards: int = 1,
    battles: int = 256,
    steps: int = 128,
    seed: int = 0,
    executor: Executor | None = None,
    teams: Teams = "competitive",
    rules: str | Rules = "crystal",
    max_turns: int = _core.TURN_LIMIT,
) -> Iterator[Rollout]:
    """Yields a rollout for each shard, in order, with a built-in player or your own policy on both sides.

    A shard steps so many battles at once; one that ends is followed at once by a new one. It depends only on the seed
    and its number, so the results are the same on any executor. For other processes, the policy must pickle.
    """
    if min(shards, battles, steps) < 1:
        raise InputError("shards, battles and steps must each be at least 1")
    if battles * steps > _MOST_STEPS_IN_ROLLOUT:
        raise InputError(f"battles times steps may be at most {_MOST_STEPS_IN_ROLLOUT:,}; use more shards")
    work = functools.partial(
        _roll_out, policy, battles, steps, {"teams": teams, "rules": rules, "max_turns": max_turns}
    )
    seeds = (_core.derive_seed(seed, shard) for shard in range(shards))
    return map(work, seeds) if executor is None else in_order(executor, work, seeds, _MOST_ROLLOUTS_OUT)


def _roll_out(policy: str | Policy, battles: int, steps: int, options: dict[str, Any], seed: int) -> Rollout:
    guide = policy if isinstance(policy, str) else "random"
    env = BattleVectorEnv(
        2 * battles, opponent=None, guide=guide, autoreset_mode=AutoresetMode.SAME_STEP, strict=True, **options
    )
    shape = steps, env.num_envs
    rollout = Rollout(
        np.empty((*shape, OBSERVATION.itemsize), np.uint8),
        np.empty((*shape, len(Choice)), np.bool_),
        np.empty(shape, np.int8),
        np.empty(shape, np.float32),
        np.empty(shape, np.bool_),
        np.empty(shape, np.bool_),
    )
    observations, _ = env.reset(seed=seed)
    for step in range(steps):
        rollout.observations[step], rollout.masks[step] = observations, env.action_masks()
        actions = env.suggest() if isinstance(policy, str) else policy(observations, env.action_masks(), env.np_random)
        observations, rollout.rewards[step], rollout.terminated[step], rollout.truncated[step], _ = env.step(actions)
        rollout.actions[step] = actions
    return rollout


gymnasium.register("Thickclub-v0", "thickclub.env:BattleEnv", vector_entry_point="thickclub.env:BattleVectorEnv")
