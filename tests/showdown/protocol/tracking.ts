// What @pkmn/client makes of a player's lines, and what the engine says that player knows, in one shape.
import type {Battle, Pokemon, Side} from '@pkmn/client';
import {Dex} from '@pkmn/sim';

interface SeenPokemon {
  species: string;
  level: number;
  hp: number;
  max_hp: number;
  status: string;
  moves: {move: string}[];
  item_known: boolean;
  item?: string | null;
}

interface SeenSide {
  party: SeenPokemon[];
  active: {member: number; types: string[]; stages: Record<string, number>; volatiles: Record<string, object>};
  spikes: boolean;
  reflect: number;
  light_screen: number;
  safeguard: number;
}

export interface View {
  turn: number;
  weather: string;
  own: SeenSide;
  foe: SeenSide;
}

const dex = Dex.forGen(2);
const WEATHERS: Record<string, string> = {Rain: 'rain', Sun: 'sun', Sand: 'sandstorm'};
// Those that the protocol tells both the start and the end of.
const VOLATILES = ['attract', 'confusion', 'curse', 'disable', 'encore', 'focus_energy', 'foresight', 'leech_seed',
  'mist', 'nightmare', 'substitute', 'transform'];
const SIDE_CONDITIONS = ['spikes', 'reflect', 'light_screen', 'safeguard'] as const;

const id = (word: string): string => word.replace('_', '');
const nonzero = (stages: object): string[] => Object.entries(stages).filter(([, n]) => n).map(pair => pair.join()).sort();
const health = (species: string, level: number, hp: number, max: number, status: string): string => (
  `${dex.species.get(species).id} L${level} ${hp ? `${hp}/${max} ${status}` : 'fainted'}`
);

function trackedSide(side: Side): object {
  const active = side.active[0];
  const status = (pokemon: Pokemon): string => (pokemon.status === 'tox' ? 'psn' : pokemon.status ?? '');
  return {
    party: side.team.map(seen => health(seen.baseSpeciesForme, seen.level, seen.hp, seen.maxhp, status(seen))).sort(),
    conditions: SIDE_CONDITIONS.filter(name => id(name) in side.sideConditions),
    active: active?.hp
      ? {stages: nonzero(active.boosts), types: active.types, volatiles: VOLATILES.filter(name => id(name) in active.volatiles)}
      : undefined,
  };
}

function seenSide(side: SeenSide): object {
  const {member, stages, types, volatiles} = side.active;
  return {
    party: side.party.map(seen => health(seen.species, seen.level, seen.hp, seen.max_hp, seen.status)).sort(),
    conditions: SIDE_CONDITIONS.filter(name => side[name]),
    active: side.party[member - 1].hp
      ? {stages: nonzero(stages), types, volatiles: VOLATILES.filter(name => name in volatiles)}
      : undefined,
  };
}

export function tracked(battle: Battle, viewer: 'p1' | 'p2'): object {
  const side = battle[viewer];
  return {turn: battle.turn, weather: WEATHERS[battle.field.weather ?? ''] ?? 'none', own: trackedSide(side), foe: trackedSide(side.foe)};
}

export function seen(view: View): object {
  return {turn: view.turn, weather: view.weather, own: seenSide(view.own), foe: seenSide(view.foe)};
}
