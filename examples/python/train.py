"""Trains a tiny policy with NumPy alone, by REINFORCE, and measures it against the random player.

The policy is a table of weights. An action's score is the sum of three: one for the move or the species switched to,
and one for the move's type against each of the foe's types. It starts out knowing nothing, not even the type chart.
"""

import time

import numpy as np
from numpy.typing import NDArray

from thickclub import Choice, dex
from thickclub.env import BattleVectorEnv, fields

BATTLES, STEPS, ROUNDS = 512, 48, 60
DISCOUNT, LEARNING_RATE = 0.95, 0.3

MOVES, SWITCHES = slice(Choice.MOVE_1, Choice.SWITCH_1), slice(Choice.SWITCH_1, None)
FIRST_SPECIES = len(dex.MOVES)
FIRST_MATCHUP = FIRST_SPECIES + len(dex.SPECIES)
FIRST_SWITCH = FIRST_MATCHUP + len(dex.TYPES) ** 2
WEIGHTS = FIRST_SWITCH + 1

Floats = NDArray[np.float64]
Numbers = NDArray[np.intp]


def features(observations: NDArray[np.uint8]) -> Numbers:
    """Which three weights make up the score of each action: an array of (3, battle, action)."""
    seen = fields(observations)
    picked = np.zeros((3, len(seen), len(Choice)), np.intp)
    picked[0, :, MOVES] = seen["own"]["active"]["moves"]
    picked[0, :, SWITCHES] = FIRST_SPECIES + seen["own"]["party"]["species"].astype(np.intp)
    rows = FIRST_MATCHUP + seen["move_types"].astype(np.intp) * len(dex.TYPES)
    picked[1:, :, MOVES] = rows + seen["foe"]["types"].T[:, :, None]
    picked[1:, :, SWITCHES] = FIRST_SWITCH
    return picked


def act(weights: Floats, picked: Numbers, legal: NDArray[np.bool_], rng: np.random.Generator) -> tuple[Numbers, Floats]:
    """An action for each battle, and the chances that it was drawn from."""
    odds = np.exp(weights[picked].sum(0)) * legal
    sums = odds.cumsum(1)
    return (sums > rng.random((len(odds), 1)) * sums[:, -1:]).argmax(1), odds / sums[:, -1:]


def lead(observations: NDArray[np.uint8]) -> Floats:
    """How far ahead the player is in HP, in whole Pokémon. Changes in it are a denser reward than the win."""
    seen = fields(observations)
    unseen = (seen["foe"]["party"]["species"] == 0).sum(1)
    return np.asarray(seen["own"]["party"]["hp"].sum(1) / 100 - seen["foe"]["party"]["hp"].sum(1) / 100 - unseen)


def train(rng: np.random.Generator) -> Floats:
    env = BattleVectorEnv(BATTLES, autoreset_mode="SameStep")
    observations, _ = env.reset(seed=1)
    weights = np.zeros(WEIGHTS)
    for _ in range(ROUNDS):
        history = []
        for _ in range(STEPS):
            picked, before = features(observations), lead(observations)
            actions, chances = act(weights, picked, env.action_masks(), rng)
            observations, wins, terminated, truncated, _ = env.step(actions)
            goes_on = ~(terminated | truncated)
            slopes = np.eye(len(Choice))[actions] - chances
            history.append((picked, slopes, wins + goes_on * (lead(observations) - before), goes_on))

        gradient, noise, returns = np.zeros(WEIGHTS), np.ones(WEIGHTS), np.zeros(BATTLES)
        for picked, slopes, rewards, goes_on in reversed(history):
            returns = rewards + DISCOUNT * goes_on * returns
            pulls = np.tile((slopes * (returns - returns.mean())[:, None]).ravel(), 3)
            gradient += np.bincount(picked.ravel(), pulls, WEIGHTS)
            noise += np.bincount(picked.ravel(), pulls**2, WEIGHTS)
        weights += LEARNING_RATE * np.tanh(gradient / np.sqrt(noise) / 3)
    return weights


def win_rate(weights: Floats, rng: np.random.Generator, battles: int = 2000) -> float:
    """Counts only the first battle of each row, so that short battles are not favoured."""
    env = BattleVectorEnv(battles)
    observations, _ = env.reset(seed=2)
    playing, wins = np.ones(battles, np.bool_), 0
    while playing.any():
        actions, _ = act(weights, features(observations), env.action_masks(), rng)
        observations, rewards, terminated, truncated, _ = env.step(actions)
        wins += int((playing & (rewards > 0)).sum())
        playing &= ~(terminated | truncated)
    return wins / battles


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    print(f"Untrained: wins {win_rate(np.zeros(WEIGHTS), generator):.1%} against random")
    start = time.process_time()
    trained = train(generator)
    seconds = time.process_time() - start
    print(
        f"Trained: wins {win_rate(trained, generator):.1%}, after {BATTLES * STEPS * ROUNDS:,} steps in {seconds:.0f} s"
    )
