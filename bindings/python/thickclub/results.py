"""The dictionaries that calls return. They are what the command of the same name prints with --json.

An interval is the 95% one, as [low, high]. Slots count from 0.
"""

from typing import Any, NotRequired, TypedDict


class PokemonData(TypedDict):
    species: str
    nickname: NotRequired[str]
    level: int
    gender: str | None
    item: str | None
    moves: list[str]
    pp_ups: list[int]
    hidden_power: NotRequired[str]
    dvs: dict[str, int]
    stat_exp: dict[str, int]
    friendship: int
    stats: dict[str, int]


class TeamData(TypedDict):
    version: int
    name: str | None
    format: str | None
    pokemon: list[PokemonData]
    notes: list[str]


class SeenMove(TypedDict):
    move: str
    pp_used: int
    pp: NotRequired[int]  # the viewer's own


class SeenPokemon(TypedDict):
    species: str
    level: int
    gender: str
    hp: int
    max_hp: int  # the foe's is 100, unless HP is shown exactly
    status: str
    turns_slept: NotRequired[int]
    resting: NotRequired[bool]
    moves: list[SeenMove]
    all_moves_known: bool
    item_known: bool
    item: NotRequired[str | None]
    brought_item: NotRequired[str | None]
    lacks_leftovers: NotRequired[bool]
    stats: NotRequired[dict[str, int]]


class SeenActive(TypedDict):
    member: int  # in the party as seen, from 1
    types: list[str]
    stages: dict[str, int]
    volatiles: dict[str, dict[str, Any]]
    copied_moves: list[dict[str, Any]]
    last_move: str | None
    protect_streak: int
    fury_cutter: int
    lock_on: int


class SeenSide(TypedDict):
    party_size: int
    party: list[SeenPokemon]
    active: SeenActive
    spikes: bool
    reflect: int
    light_screen: int
    safeguard: int
    future_sight: int


class View(TypedDict):
    version: int
    viewer: str
    rules: str
    display: dict[str, Any]
    turn: int
    phase: str
    choices: list[str]
    weather: str
    weather_turns: int
    own: SeenSide
    foe: SeenSide


class DamageRange(TypedDict):
    least: int
    greatest: int
    least_share: float
    greatest_share: float
    rolls: list[list[float]]  # [damage, probability]


class Damage(TypedDict):
    attacker: str
    defender: str
    move: str
    hp: int
    max_hp: int
    hit_chance: float
    critical_chance: float
    least_hits: int
    most_hits: int
    normal: DamageRange | None
    critical: DamageRange | None
    knockout: list[float]  # within one use, two uses, and so on


class Estimate(TypedDict):
    value: float
    interval: list[float]


class Tally(TypedDict):
    battles: int
    turns: int
    wins: list[int]  # by side
    ties: int
    win_rates: list[Estimate]
    scores: list[Estimate]  # a tie counts as half a win


class ChoiceAnalysis(TypedDict):
    choice: str
    name: str
    share: float
    win_chance: float
    interval: list[float]
    exact: bool
    iterations: int


class SideAnalysis(TypedDict):
    side: str
    win_chance: float
    interval: list[float]
    choices: list[ChoiceAnalysis]  # best first


class Analysis(TypedDict):
    exact: bool
    iterations: int
    sides: list[SideAnalysis]


class Cup(TypedDict):
    id: str
    name: str
    mode: str
    round: int | None
    min_level: int
    max_level: int
    trio_levels: int | None
    rental_pool: str | None
    rules: list[str]
    trainers: list[str]


class Trainer(TypedDict):
    id: str
    name: str
    cup: str
    order: int
    version: str
    team: list[PokemonData] | None
    loan: NotRequired[list[PokemonData]]
    ai: dict[str, Any]
    quirks: list[str]


class PredictedTrio(TypedDict):
    trio: list[int]  # lead first
    names: list[str]
    n: int  # out of the prediction's denominator
    p: float


class PredictedPokemon(TypedDict):
    species: str
    level: int
    brought: float
    leads: float


class Prediction(TypedDict):
    trainer: str
    name: str
    player: list[str]
    matchups: list[list[int]] | None
    totals: list[int] | None
    denominator: int
    outcomes: list[PredictedTrio]  # likeliest first
    pokemon: list[PredictedPokemon]
    seed: NotRequired[int]
    trio: NotRequired[list[int]]
    quirks: NotRequired[list[str]]
    glitches: NotRequired[list[str]]
    ranking: NotRequired[list[dict[str, Any]]]


class ForecastTrio(TypedDict):
    trio: list[int]
    names: list[str]
    p: float
    interval: list[float]


class ForecastPokemon(PredictedPokemon):
    brought_interval: list[float]
    leads_interval: list[float]


class Forecast(TypedDict):
    trainer: str
    name: str
    samples: int
    outcomes: list[ForecastTrio]
    pokemon: list[ForecastPokemon]
    quirks: list[str]


class SteeringTeam(TypedDict):
    team: list[str]
    chance: float
    stat_total: int


class Steering(TypedDict):
    goals: list[dict[str, str]]
    kept: list[PokemonData]
    kernel: str
    teams_searched: int
    teams_in_all: int
    exhaustive: bool
    proven_best: bool
    impossible: bool
    ceiling: float
    verdict: str
    teams: list[SteeringTeam]  # best first


class Score(TypedDict):
    win_chance: float
    interval: list[float]
    flawless_chance: float
    turns: float
    battles: int


class RatedTrio(Score):
    trio: list[str]  # lead first
    slots: list[int]
    lead: str


class Threat(TypedDict):
    species: str
    brought: float
    knockouts: float
    win_chance_if_brought: float
    interval: list[float]
    battles: int


class RatedChoice(Score):
    choice: str


class Opening(TypedDict):
    lead: str
    chance: float
    best: str
    choices: list[RatedChoice]


class Modelled(TypedDict):
    opponent: str
    modelled: bool
    seed: int
    battles: int
    team: list[str]


class Advice(Modelled):
    trainer: str
    trios: list[RatedTrio]  # best first
    threats: list[Threat]
    openings: list[Opening]


class LikelyLead(TypedDict):
    species: str
    chance: float


class PlannedFight(RatedTrio):
    trainer: str
    name: str
    likely_leads: list[LikelyLead]


class Plan(Modelled):
    cups: list[str]
    objective: str
    measured: bool
    items: list[str | None]
    levels: list[int]
    own: list[bool]
    nicknames: list[str]
    clear_chance: float
    interval: list[float]
    expected_turns: float | None
    fights: list[PlannedFight]
    route_sheet: str  # Markdown
