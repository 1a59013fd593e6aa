"""Times each Python call on small and large inputs, by processor time. Words on the command line pick some by name."""

import argparse
import itertools
import pickle
import random
import time
from collections.abc import Callable, Iterator
from functools import partial

import thickclub
from thickclub import Battle, Choice, Player, Team
from thickclub.env import BattleEnv, BattleVectorEnv, observe

TRAINER = "poke-cup-great-r1/chen"
SIX = ["Electabuzz", "Kadabra", "Wobbuffet", "Fearow", "Haunter", "Quagsire"]
P1, P2 = Team.competitive(1), Team.competitive(2)

# A name, a call, and how many of the things named one call does.
Case = tuple[str, Callable[[], object], int]


def record(battle: Battle, turns: int = 1000) -> list[tuple[Choice, Choice]]:
    """Plays at random, and returns the choices."""
    rng, script = random.Random(1), []
    while not battle.is_over and battle.turn <= turns:
        script.append((rng.choice(battle.choices(0)), rng.choice(battle.choices(1))))
        battle.update(*script[-1])
    return script


def updates(name: str, **options: bool) -> Case:
    starts = [Battle(Team.competitive(seed), Team.competitive(~seed), seed=seed, **options) for seed in range(100)]
    scripts = [record(start.copy()) for start in starts]

    def replay() -> None:
        for start, script in zip(starts, scripts, strict=True):
            battle = start.copy()
            for p1, p2 in script:
                battle.update(p1, p2)

    return name, replay, sum(map(len, scripts))


def steps(name: str, env: BattleVectorEnv, battles: int) -> Case:
    def step() -> None:
        env.step(env.suggest())

    env.reset(seed=1)
    for _ in range(200):
        step()
    return f"env, {name}: a step of one battle", step, battles


def env_cases() -> Iterator[Case]:
    for size in (1, 64, 1024, 4096, 16384):
        yield steps(f"{size} battles", BattleVectorEnv(size), size)
    for rules in ("stadium2", "showdown"):
        yield steps(f"1024 under {rules}", BattleVectorEnv(rules=rules), 1024)
    yield steps("1024 with random teams", BattleVectorEnv(teams="random"), 1024)
    yield steps("1024 against greedy", BattleVectorEnv(opponent="greedy"), 1024)
    yield steps("1024 in self-play", BattleVectorEnv(2048, opponent=None), 1024)
    single = BattleEnv()
    single.reset(seed=1)
    yield "BattleEnv.step", lambda: any(single.step(single.suggest())[2:4]) and single.reset(), 1


def team_cases() -> Iterator[Case]:
    many = "".join(f"=== {seed} ===\n\n{Team.competitive(seed).to_text()}\n" for seed in range(1000)).encode()
    yield "Team(text)", partial(Team, P1.to_text()), 1
    yield "read_teams, each of 1000", partial(thickclub.read_teams, many), 1000
    yield "Pokemon()", partial(thickclub.Pokemon, "Snorlax", ["Rest", "Curse"]), 1
    yield "Team.rentals", partial(Team.rentals, "poke-cup-poke-r1", SIX), 1
    yield "team[0].moves", lambda: P1[0].moves, 1
    yield "team.to_dict", P1.to_dict, 1
    yield "team, pickled and back", lambda: pickle.loads(pickle.dumps(P1)), 1


def battle_cases() -> Iterator[Case]:
    yield updates("update")
    yield updates("update with protocol", protocol=True)
    yield updates("update with narration", narration=True)
    yield "Battle()", partial(Battle, P1, P2), 1
    yield "update by names, on a copy", lambda: Battle(P1, P2).update(P1[0].moves[0], P2[1].species), 1
    seeds = itertools.count()
    yield "a whole battle by play_out", lambda: Battle(P1, P2, seed=next(seeds)).play_out(), 1
    for turns in (0, 60):
        battle, told = Battle(P1, P2, seed=1), Battle(P1, P2, seed=1, protocol=True)
        record(battle, turns), record(told, turns)
        first = max(itertools.product(battle.choices(0), battle.choices(1)), key=lambda c: len(battle.outcomes(*c)))
        outcomes = battle.outcomes(*first)
        calls: dict[str, Callable[[], object]] = {
            "choices": partial(battle.choices, 0),
            "copy": battle.copy,
            "copy with protocol": told.copy,
            "hp": partial(battle.hp, 0),
            "view": partial(battle.view, 0),
            "observe": partial(observe, battle, 0),
            "guesses(100)": partial(battle.guesses, 0, 100),
            "protocol": told.protocol,
            "request": partial(told.request, 0),
            "pickle.dumps": partial(pickle.dumps, battle),
            "pickle.loads": partial(pickle.loads, pickle.dumps(battle)),
            "from_position": partial(Battle.from_position, battle.to_position()),
            f"outcomes, {len(outcomes)}": partial(battle.outcomes, *first),
            f"list(outcomes), {len(outcomes)}": partial(list, outcomes),
            "damage": partial(battle.damage, 0),
            "damage(uses=0)": partial(battle.damage, 0, uses=0),
            "greedy.choose": partial(Player("greedy").choose, battle, 0),
            "search:1000.choose": partial(Player("search:1000").choose, battle, 0),
        }
        yield from ((f"turn {battle.turn}: {name}", call, 1) for name, call in calls.items())


def job_cases() -> Iterator[Case]:
    for battles in (1, 100, 100_000):
        yield f"simulate, each of {battles}", partial(thickclub.simulate, P1, P2, battles), battles
    teams = list(map(Team.competitive, range(30)))
    yield "matchups, each of 30 × 30 × 10", partial(thickclub.matchups, teams, battles=10), 9000
    yield "predict by names", partial(thickclub.predict, TRAINER, SIX), 1
    yield "predict by Team", partial(thickclub.predict, TRAINER, Team.rentals("poke-cup", SIX)), 1
    yield "trainers()", thickclub.trainers, 1
    yield "steer, four kept", partial(thickclub.steer, TRAINER, avoid="Haunter", keep=SIX[:4]), 1
    yield "advise, 20,000 battles", partial(thickclub.advise, TRAINER, SIX, battles=20_000), 1
    yield "plan, 100,000 battles", partial(thickclub.plan, "violet-gym-r1", battles=100_000), 1


def seconds_each(call: Callable[[], object], least: float) -> float:
    """Doubles the number of calls until they take long enough to time."""
    for repeats in (2**power for power in itertools.count()):
        start = time.process_time()
        for _ in range(repeats):
            call()
        if (taken := time.process_time() - start) >= least:
            break
    return taken / repeats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.2, help="the least time for each measurement")
    parser.add_argument("words", nargs="*", default=[""])
    arguments = parser.parse_args()
    for name, call, count in itertools.chain(team_cases(), battle_cases(), job_cases(), env_cases()):
        if any(word in name for word in arguments.words):
            each = seconds_each(call, arguments.seconds) / count
            print(f"{name:56}{each * 1e6:14,.3f} µs{1 / each:14,.0f} a second")


if __name__ == "__main__":
    main()
