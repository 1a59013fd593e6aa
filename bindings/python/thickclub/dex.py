"""The game's tables, indexed by the numbers that observations use. Entry 0 of species, moves and items is nothing."""

from typing import NamedTuple

from thickclub import _core


class Species(NamedTuple):
    name: str
    types: tuple[int, int]  # a single type is listed twice
    hp: int
    attack: int
    defense: int
    speed: int
    special_attack: int
    special_defense: int


class Move(NamedTuple):
    name: str
    type: int
    power: int
    accuracy: int  # in 256, but 255 never misses
    pp: int
    priority: int


SPECIES = tuple(Species(*row) for row in _core.species_table())
MOVES = tuple(Move(*row) for row in _core.move_table())
ITEMS = tuple(_core.item_names())
TYPES = tuple(_core.type_names())
VOLATILES = tuple(_core.volatile_names())
TYPE_CHART = tuple(map(tuple, _core.type_chart()))  # [attacking][defending]: 0, 0.5, 1 or 2
