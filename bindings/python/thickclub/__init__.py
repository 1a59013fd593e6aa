"""An exact, fast Pokémon Generation II battle engine and Stadium 2 planner.

thickclub.env has the environments for reinforcement learning, thickclub.dex the game's tables, and thickclub.results
the types of the dictionaries that calls return.
"""

from thickclub._core import (
    Battle,
    Choice,
    InputError,
    Outcomes,
    Player,
    Pokemon,
    Rules,
    Side,
    Team,
    challenge_team,
    cups,
    rentals,
    trainers,
    version,
)
from thickclub._files import read_pool, read_team, read_teams
from thickclub._matches import matchups, simulate
from thickclub._stadium import advise, forecast, plan, predict, steer

__version__ = version()

__all__ = [
    "Battle",
    "Choice",
    "InputError",
    "Outcomes",
    "Player",
    "Pokemon",
    "Rules",
    "Side",
    "Team",
    "advise",
    "challenge_team",
    "cups",
    "forecast",
    "matchups",
    "plan",
    "predict",
    "read_pool",
    "read_team",
    "read_teams",
    "rentals",
    "simulate",
    "steer",
    "trainers",
]
