"""Nothing that Python passes may crash the process, and long calls leave it responsive."""

import contextlib
import inspect
import json
import math
import random
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import thickclub
from thickclub import Battle, Player, Pokemon, Rules, Team
from thickclub.env import BattleVectorEnv, self_play

ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 7, 12, 258, 2**31, 2**63, -(2**63), 2**200, 0.5, math.nan, math.inf),
    *("", "\0", "\ud800", "p1", "move 1", "greedy", "poke-cup", "{}", "[" * 100, "x" * 10_000, b"", b"\xff\xfe"),
    *([], [None], ["Abra"], ("a", "b"), {}, {"atk": 99}, slice(None, None, -3), slice(9, 2), np.int8(3), object()),
]

LONG_CALLS = [
    "thickclub.simulate(team, team, 10**11, progress=started)",
    "thickclub.matchups([team] * 9, battles=10**6, players='search:1000s', progress=started)",
    "thickclub.steer('poke-cup-great-r1/chen', want='Haunter, Jynx', top=1000, seconds=1000, progress=started)",
    "thickclub.advise('violet-gym-r1/matt', 'Abra, Onix, Natu, Hypno, Seel, Muk', battles=10**9, progress=started)",
    "thickclub.plan('poke-cup-poke-r1', seconds=1000, progress=started)",
    "battle.analyse(seconds=1000, progress=started)",
    "soon(); thickclub.Player('search:1000s').choose(battle, 0)",
    "soon(); battle.play_out('search:1000s')",
    "from thickclub.env import *; e = BattleVectorEnv(8, opponent='search:1000s'); e.reset(); soon(); e.step([2] * 8)",
]

# soon() speaks from another thread, which can run only if the call has released the GIL.
PROLOGUE = """
import signal, threading, thickclub
signal.signal(signal.SIGINT, signal.default_int_handler)
team = thickclub.Team.competitive(1)
battle = thickclub.Battle(team, team)
def started(share=0): print("started", flush=True)
def soon(): threading.Timer(0.2, started).start()
"""


def python(*arguments):
    return subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.filterwarnings("ignore")
def test_odd_arguments_raise_ordinary_exceptions(teams):
    battle = Battle(*teams, seed=1, protocol=True, narration=True)
    objects = [teams[0], teams[0][0], battle, battle.outcomes(2, 2), Player("greedy"), Rules()]
    hollow = [type(each).__new__(type(each)) for each in objects]
    values = [*ODD_VALUES, *objects, *hollow]
    calls = [Team, Pokemon, Battle, Player, Rules, thickclub.predict, thickclub.forecast, thickclub.challenge_team]
    calls += [thickclub.cups, thickclub.trainers, thickclub.rentals]
    for each in objects + hollow:
        names = [name for name in vars(type(each)) if name not in ("analyse", "__new__")]
        calls += [getattr(each, name) for name in names if callable(inspect.getattr_static(each, name))]
    rng = random.Random(1)
    for call in calls:
        for _ in range(400):
            with contextlib.suppress(TypeError, ValueError, IndexError, OverflowError):
                call(*rng.choices(values, k=rng.randrange(4)))
    assert len(calls) > 100


def test_damaged_pickles_are_refused_or_playable(teams):
    battle = Battle(*teams, seed=1, protocol=True)
    battle.update(2, 2)
    rng = random.Random(1)
    refused = 0
    for _ in range(1000):
        text = list(battle.__getstate__())
        text[rng.randrange(len(text))] = rng.choice('0123456789"-x')
        damaged = Battle.__new__(Battle)
        try:
            damaged.__setstate__("".join(text))
        except thickclub.InputError:
            refused += 1
        else:
            damaged.play_out(seed=1)
    assert 500 < refused < 1000


@pytest.mark.parametrize(
    "options", [{"battles": 0}, {"battles": -1}, {"threads": -1}, {"players": "nobody"}, {"rules": "red"}]
)
def test_bad_options_raise_input_error(teams, options):
    with pytest.raises(thickclub.InputError):
        thickclub.simulate(*teams, **options)


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        (lambda team: thickclub.matchups([team] * 1001), "1000000 matchups"),
        (lambda team: Battle(team, team).guesses(0, -1), "100000 positions"),
        (lambda team: Battle(team, team).analyse(seconds=1e9), "a year"),
        (lambda team: self_play(steps=10**9), "50,000,000"),
        (lambda team: self_play(shards=-1), "at least 1"),
    ],
)
def test_a_count_out_of_range_is_refused_with_the_limit(teams, call, limit):
    with pytest.raises(thickclub.InputError, match=limit):
        call(teams[0])


def test_results_are_what_their_json_text_reads_as():
    for number in range(3000):  # more names than are remembered
        nickname = f'é"{number}' * (1 + number % 2)
        team = Team([Pokemon("Mew", ["Hidden Power"], nickname=nickname), *Team.random(number)[:1]], "x" * 100)
        assert repr(team.to_dict()) == repr(json.loads(team.__getstate__()))


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_raises_keyboard_interrupt(call):
    with python("-c", PROLOGUE + call) as process:
        try:
            assert process.stdout.readline() == "started\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1].endswith("KeyboardInterrupt\n")
        finally:
            process.kill()


def test_an_exception_in_a_progress_callback_cancels_the_job(teams):
    with pytest.raises(ZeroDivisionError):
        thickclub.simulate(*teams, 10**11, progress=lambda share: 1 / 0)


@pytest.mark.parametrize("call", ["thickclub.simulate(team, team, 10**11)", "battle.outcomes(2, 2)"])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call):
    script = f"def work():\n  while True: {call}\nthreading.Thread(target=work, daemon=True).start()\nsoon()"
    with python("-c", PROLOGUE + script) as process:
        assert process.communicate(timeout=60) == ("started\n", "")
    assert process.returncode == 0


def test_two_threads_cannot_step_one_environment_at_once():
    env = BattleVectorEnv(4096)
    env.reset(seed=0)
    refused = threading.Event()

    def step():
        while not refused.is_set():
            try:
                env.step(np.full(4096, 2))
            except RuntimeError:
                refused.set()

    threads = [threading.Thread(target=step) for _ in range(2)]
    for thread in threads:
        thread.start()
    was_refused = refused.wait(60)
    refused.set()
    for thread in threads:
        thread.join()
    assert was_refused


def test_the_command_reports_errors_as_the_program_does():
    with python("-m", "thickclub", "team", "no-such-\udcff") as process:
        process.stderr.reconfigure(errors="replace")
        assert process.stderr.read().startswith("thickclub: ")
    assert process.returncode == 1
