# Made by bindings/python/make-stub.
"""The compiled part of Thickclub. Import its names from thickclub."""

import enum
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, overload

import numpy
import numpy.typing
from numpy.typing import NDArray

import thickclub.results

class InputError(ValueError):
    """A bad name, number, choice, team or file. The message names the cause."""

class Pokemon:
    """One Pokémon as it is brought to a battle. It never changes."""

    def __init__(
        self,
        species: str,
        moves: Sequence[str],
        *,
        item: str | None = None,
        level: int = 100,
        nickname: str | None = None,
        dvs: Mapping[str, int] | Sequence[int] | None = None,
        stat_exp: Mapping[str, int] | Sequence[int] | None = None,
        stats: Mapping[str, int] | Sequence[int] | None = None,
        pp_ups: Mapping[str, int] | Sequence[int] | None = None,
        friendship: int | None = None,
    ) -> None:
        """What is left out is at its best."""

    @property
    def species(self) -> str: ...
    @property
    def nickname(self) -> str | None: ...
    @property
    def level(self) -> int: ...
    @property
    def item(self) -> str | None: ...
    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def types(self) -> tuple[str, ...]: ...
    @property
    def stats(self) -> dict[str, int]: ...
    def to_dict(self) -> thickclub.results.PokemonData:
        """Every field, with DVs and stat experience."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> str: ...
    def __setstate__(self, arg: str, /) -> None: ...

class Team:
    """A sequence of Pokémon that never changes. A battle takes one to six."""

    @overload
    def __init__(self, text: str, selector: str = "") -> None:
        """From Showdown's export text, packed form or JSON."""

    @overload
    def __init__(self, pokemon: Sequence[Pokemon], name: str = "") -> None: ...
    @staticmethod
    def rentals(cup: str, names: Sequence[str]) -> Team:
        """Stadium 2's rentals. 'Pidgeot@mint-berry' holds an item."""

    @staticmethod
    def of_trainer(trainer: str) -> Team:
        """All that a Stadium 2 trainer chooses from."""

    @staticmethod
    def competitive(seed: int | None = None) -> Team:
        """Six common sets, at random."""

    @staticmethod
    def random(seed: int | None = None) -> Team:
        """Six of any species, with any moves."""

    @property
    def name(self) -> str: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, arg: int, /) -> Pokemon: ...
    @overload
    def __getitem__(self, arg: slice, /) -> Team: ...
    def __iter__(self) -> Iterator[Pokemon]: ...
    def check(self, cup: str) -> None:
        """
        Raises InputError, with the reason, unless this Stadium 2 cup accepts the team.
        """

    def to_text(self) -> str:
        """Showdown's export text."""

    def to_packed(self) -> str:
        """Showdown's packed form."""

    def to_dict(self) -> thickclub.results.TeamData: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> str: ...
    def __setstate__(self, arg: str, /) -> None: ...

def read_team(data: bytes, source: str, selector: str) -> Team: ...
def read_teams(data: bytes, source: str, selector: str) -> list[Team]: ...
def read_pool(data: bytes, source: str, selector: str) -> Team: ...

MAX_TEAM_FILE_BYTES: int = 67108864

def species_table() -> list[tuple[str, tuple[int, int], int, int, int, int, int, int]]: ...
def move_table() -> list[tuple[str, int, int, int, int, int]]: ...
def item_names() -> list[str]: ...
def type_names() -> list[str]: ...
def volatile_names() -> list[str]: ...
def type_chart() -> list[list[float]]: ...

class Side(enum.IntEnum):
    P1 = 0

    P2 = 1

class Choice(enum.IntEnum):
    """A switch counts in the team's original order."""

    PASS = 0

    FORCED = 1

    MOVE_1 = 2

    MOVE_2 = 3

    MOVE_3 = 4

    MOVE_4 = 5

    SWITCH_1 = 6

    SWITCH_2 = 7

    SWITCH_3 = 8

    SWITCH_4 = 9

    SWITCH_5 = 10

    SWITCH_6 = 11

class Rules:
    """A rule set (crystal, stadium2 or showdown), with clauses on top."""

    def __init__(
        self,
        name: str = "crystal",
        *,
        sleep_clause: bool = False,
        freeze_clause: bool = False,
        no_fixed_damage: bool = False,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    @property
    def sleep_clause(self) -> bool: ...
    @property
    def freeze_clause(self) -> bool: ...
    @property
    def no_fixed_damage(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> tuple[str, bool, bool, bool]: ...
    def __setstate__(self, arg: tuple[str, bool, bool, bool], /) -> None: ...

class Battle:
    """One battle, with its dice and what each player has seen."""

    def __init__(
        self,
        p1: Team,
        p2: Team,
        rules: str | Rules = "crystal",
        *,
        seed: int | None = None,
        protocol: bool = False,
        narration: bool = False,
        names: tuple[str, str] = ("", ""),
        exact_hp: bool = False,
        preview: bool = False,
    ) -> None:
        """
        Keeping the protocol or the narration makes it far slower. The last two add to each player's view.
        """

    @staticmethod
    def from_position(text: str, *, seed: int | None = None, protocol: bool = False, narration: bool = False) -> Battle:
        """From a position's JSON, which names its own rules."""

    def to_position(self) -> str:
        """The position as JSON text, without its dice and its history."""

    @staticmethod
    def load(text: str) -> Battle: ...
    def save(self) -> str:
        """
        All of the battle as JSON text: load() gives one that goes on as this one would.
        """

    def copy(self, seed: int | None = None) -> Battle:
        """Without a seed, the copy rolls the same dice as the original."""

    def __copy__(self) -> Battle: ...
    def __deepcopy__(self, arg: object, /) -> Battle: ...
    def __getstate__(self) -> str: ...
    def __setstate__(self, arg: str, /) -> None: ...
    def choices(self, arg: Side | int, /) -> tuple[Choice, ...]:
        """The side's legal choices. There are none only once the battle is over."""

    def update(self, arg0: Choice | int | str, arg1: Choice | int | str, /) -> None:
        """Takes p1's and p2's choice, and plays until someone must choose again."""

    def reseed(self, seed: int | None = None) -> None: ...
    def describe(self, side: Side | int, choice: Choice | int | str) -> str:
        """A legal choice in words: 'Surf', 'switch to Onix'."""

    @property
    def is_over(self) -> bool: ...
    @property
    def winner(self) -> Side | None:
        """None until it is over, or for a tie."""

    @property
    def turn(self) -> int: ...
    @property
    def rules(self) -> Rules: ...
    def team(self, side: Side | int) -> Team: ...
    def active(self, side: Side | int) -> int:
        """Which of the side's team is on the field, from 0."""

    def hp(self, side: Side | int) -> list[int]:
        """The exact HP of each of the side's team."""

    def position_key(self) -> bytes:
        """
        Bytes that are equal for equal positions of one battle, whatever the turn. For tables; not for storing.
        """

    def __repr__(self) -> str: ...
    def view(self, side: Side | int) -> thickclub.results.View:
        """All that the side's player knows, and no more."""

    def observation(self, side: Side | int) -> bytes:
        """That view as the bytes of one of thickclub.env's observations."""

    def guesses(
        self, side: Side | int, count: int, *, pool: Team | None = None, seed: int | None = None
    ) -> list[Battle]:
        """
        Battles that fit the side's view, with what is hidden drawn from a pool of sets: by default, common ones.
        """

    def protocol(self, audience: str = "omniscient", start: int = 0) -> list[str]:
        """
        Showdown's lines, as p1, p2, a spectator or the omniscient read them. Needs protocol=True.
        """

    def request(self, side: Side | int) -> dict[str, Any]:
        """Showdown's request to the side. Needs protocol=True."""

    def showdown_choice(self, side: Side | int, answer: str) -> Choice:
        """What an answer to that request means. It counts in Showdown's order."""

    def narration(self, start: int = 0) -> list[str]:
        """The battle in plain English. Needs narration=True."""

    def outcomes(
        self,
        p1: Choice | int | str,
        p2: Choice | int | str,
        *,
        coarse: bool = False,
        limit: int = 250000,
        seed: int = 0,
    ) -> Outcomes:
        """
        Every position that these choices can lead to. Coarse ones group the damage rolls.
        """

    def damage(self, side: Side | int, *, uses: int = 4) -> list[thickclub.results.Damage]:
        """
        What each of the side's attacks would do, with the chance of a knockout within so many uses.
        """

    def analyse(
        self,
        *,
        iterations: int | None = None,
        seconds: float | None = None,
        seed: int = 0,
        threads: int = 0,
        progress: Callable[[float], object] | None = None,
    ) -> thickclub.results.Analysis:
        """Each side's best mix of choices, and its chance to win."""

    def play_out(self, p1: str = "random", p2: str = "random", *, seed: int | None = None) -> None:
        """
        Plays to the end with these players. The seed is theirs; the dice are the battle's.
        """

class Outcomes:
    """A sequence of (probability, battle), likeliest first."""

    def __len__(self) -> int: ...
    def __getitem__(self, arg: int, /) -> tuple[float, Battle]: ...
    def __iter__(self) -> Iterator[tuple[float, Battle]]: ...
    def changes(self, index: int) -> dict[str, Any]:
        """The fields of the position that this outcome changes."""

    @property
    def probabilities(self) -> list[float]: ...
    @property
    def is_complete(self) -> bool:
        """
        False if the limit cut the list short. Each probability is then a lower bound.
        """

class Player:
    """
    random, greedy, stadium, search, search:10000 or search:0.5s. They see the whole battle.
    """

    def __init__(self, name: str, seed: int | None = None) -> None: ...
    @property
    def name(self) -> str: ...
    def choose(self, battle: Battle, side: Side | int) -> Choice: ...
    def __repr__(self) -> str: ...
    def __getstate__(self) -> tuple[str, int]: ...
    def __setstate__(self, arg: tuple[str, int], /) -> None: ...

class Matches:
    """The work behind simulate() and matchups()."""

    def __init__(
        self,
        rows: Sequence[Team],
        columns: Sequence[Team],
        p1: str,
        p2: str,
        battles: int | None,
        rules: str | Rules,
        seed: int,
    ) -> None: ...
    @property
    def shards_each(self) -> int: ...
    def run(self, threads: int, progress: Callable[[float], object] | None) -> list[thickclub.results.Tally]: ...
    def run_shards(self, first: int, end: int) -> list[tuple[int, str]]: ...

def sum_tallies(arg: Sequence[str], /) -> thickclub.results.Tally: ...
def derive_seed(arg0: int, arg1: int, /) -> int: ...
def cups(filter: str = "") -> list[thickclub.results.Cup]:
    """
    Stadium 2's cups, gyms and other runs: all, or those that the filter could mean.
    """

def trainers(filter: str = "") -> list[thickclub.results.Trainer]:
    """Stadium 2's trainers: all, or those that the filter could mean."""

def rentals(cup: str) -> Team:
    """Every rental of a cup."""

def challenge_team(owner: str, seed: int | None = None) -> Team:
    """
    The team that the Challenge Cup makes for an opponent, or for you in a cup.
    """

class Fight:
    """The two sides behind predict(), forecast() and advise()."""

    def __init__(self, trainer: str, team: Team | Sequence[str], versus: Team | Sequence[str] | None) -> None: ...
    def predict(self, seed: int | None, explain: bool) -> thickclub.results.Prediction: ...
    def forecast(self, samples: int) -> thickclub.results.Forecast: ...
    def advise(
        self, opponent: str, battles: int | None, seed: int, threads: int, progress: Callable[[float], object] | None
    ) -> thickclub.results.Advice: ...

FORECAST_SAMPLES: int = 2000

class Steering:
    """The work behind steer()."""

    def __init__(
        self,
        arg0: Sequence[str],
        arg1: Sequence[str],
        arg2: Sequence[str],
        arg3: Sequence[str],
        arg4: Sequence[str],
        arg5: Sequence[str],
        arg6: int,
        /,
    ) -> None: ...
    @property
    def default_seconds(self) -> float: ...
    @property
    def shard_count(self) -> int: ...
    def run(
        self, seconds: float, threads: int, progress: Callable[[float], object] | None
    ) -> thickclub.results.Steering: ...
    def run_shard(self, arg: int, /) -> str: ...
    def add(self, arg: str, /) -> bool: ...
    def result(self) -> thickclub.results.Steering: ...

class Planning:
    """The work behind plan()."""

    def __init__(
        self,
        cups: Sequence[str],
        keep: Sequence[str],
        ban: Sequence[str],
        evaluate: Sequence[str],
        own: Team | None,
        rentals: bool,
        objective: str,
        opponent: str,
        battles: int | None,
        seed: int,
    ) -> None: ...
    def warn(self) -> None: ...
    @property
    def default_seconds(self) -> float: ...
    def run(
        self, seconds: float, threads: int, progress: Callable[[float], object] | None
    ) -> thickclub.results.Plan: ...
    def next_round(self, arg: float, /) -> list[list[int]]: ...
    def work(self, arg: Sequence[int], /) -> list[int]: ...
    def merge(self, arg: Sequence[Sequence[int]], /) -> float: ...
    def result(self) -> thickclub.results.Plan: ...

class Batch:
    """The battles behind thickclub.env."""

    def __init__(
        self,
        rows: int,
        *,
        teams: str | Sequence[Team],
        opponent_teams: str | Sequence[Team],
        opponent: str | None,
        guide: str,
        rules: str | Rules,
        same_step: bool,
        max_turns: int,
        strict: bool,
        threads: int,
    ) -> None: ...
    def reset(self, arg: int, /) -> None: ...
    def step(self, actions: numpy.typing.NDArray[numpy.int64], /) -> None: ...
    def suggest(self) -> None: ...
    def battle(self, arg: int, /) -> Battle: ...
    @property
    def observations(self) -> NDArray[numpy.uint8]: ...
    @property
    def final_observations(self) -> NDArray[numpy.uint8]: ...
    @property
    def masks(self) -> NDArray[numpy.int8]: ...
    @property
    def rewards(self) -> NDArray[numpy.float32]: ...
    @property
    def terminated(self) -> NDArray[numpy.bool_]: ...
    @property
    def truncated(self) -> NDArray[numpy.bool_]: ...
    @property
    def illegal(self) -> NDArray[numpy.bool_]: ...
    @property
    def suggestions(self) -> NDArray[numpy.int64]: ...

def observation_layout() -> list[tuple[str, int, Any]]: ...

TURN_LIMIT: int = 1000

def version() -> str: ...
def run_command(arguments: Sequence[bytes]) -> int: ...
