// The teams and formats of the battles to compare.
import {readFileSync} from 'node:fs';

import {TeamGenerators} from '@pkmn/randoms';
import {Dex, type PokemonSet, type PRNG} from '@pkmn/sim';

import {ROOT} from '../program.ts';

export interface Match {
  format: string;
  teams: PokemonSet[][];
}

const dex = Dex.forGen(2);
const inGen2 = (entry: {num: number; isNonstandard: unknown}): boolean => entry.num > 0 && !entry.isNonstandard;
const SPECIES = dex.species.all().filter(inGen2).map(species => species.name);
const MOVE_IDS = new Set<string>(dex.moves.all().filter(inGen2).map(move => move.id)); // one Hidden Power
const MOVES = [...MOVE_IDS].filter(id => id !== 'struggle');
const ITEMS = ['', ...dex.items.all().filter(item => !item.isNonstandard && !item.isPokeball).map(item => item.id)];
const SPECIES_ITEMS = [
  ['Pikachu', 'lightball'],
  ['Marowak', 'thickclub'],
  ['Ditto', 'metalpowder'],
  ['Chansey', 'luckypunch'],
  ['Farfetch’d', 'stick'],
];
const CLAUSES = ['', '@@@Sleep Clause Mod', '@@@Freeze Clause Mod', '@@@Sleep Clause Mod,Freeze Clause Mod'];

function setOf(species: string, item: string, moves: string[], [atk, def, spe, spc]: number[]): PokemonSet {
  const hp = (atk & 1) * 8 + (def & 1) * 4 + (spe & 1) * 2 + (spc & 1);
  const ivs = {hp: 2 * hp, atk: 2 * atk, def: 2 * def, spe: 2 * spe, spa: 2 * spc, spd: 2 * spc};
  const evs = {hp: 255, atk: 255, def: 255, spe: 255, spa: 255, spd: 255};
  return {name: '', species, item, moves, ivs, evs, level: 100, ability: '', nature: '', gender: ''};
}

const COMPETITIVE_SETS = readFileSync(`${ROOT}data/competitive_sets.tsv`, 'utf8')
  .split('\n')
  .filter(line => line && !line.startsWith('#'))
  .slice(1)
  .map(line => line.split('\t'))
  .map(([species, item, moves, atk, def]) =>
    setOf(species, item === '-' ? '' : item, moves.split(', '), [+atk, +def, 15, 15])
  );

function some<T>(items: readonly T[], count: number, random: PRNG): T[] {
  const picked = new Set<T>();
  while (picked.size < count) picked.add(random.sample(items));
  return [...picked];
}

function competitiveTeam(random: PRNG): PokemonSet[] {
  const species = some([...new Set(COMPETITIVE_SETS.map(set => set.species))], 6, random);
  return species.map(name => structuredClone(random.sample(COMPETITIVE_SETS.filter(set => set.species === name))));
}

/** Random Battle teams and competitive teams, by turns. */
export function standardMatch(number: number, random: PRNG): Match {
  if (number % 2) return {format: 'gen2ou', teams: [competitiveTeam(random), competitiveTeam(random)]};
  const generator = TeamGenerators.getTeamGenerator('gen2randombattle', random);
  return {format: 'gen2randombattle', teams: [generator.getTeam(), generator.getTeam()]};
}

/** Any species, moves and items. Most battles draw on a few of each, so that rare pairs meet often and Speeds tie. */
export function anyMatch(random: PRNG): Match {
  const few = <T>(items: T[], counts: number[]): T[] =>
    some(items, Math.min(items.length, random.sample(counts)), random);
  const [species, moves, items] = [few(SPECIES, [2, 251, 251]), few(MOVES, [6, 12, 24, 250]), few(ITEMS, [2, 5, 99])];
  const level = random.sample([() => 100, () => 100, () => random.random(50, 56), () => random.random(1, 101)]);
  const dv = random.sample([() => 15, () => random.random(16), () => random.random(16)]);
  const member = (): PokemonSet => {
    const [name, item] = random.random(20)
      ? [random.sample(species), random.sample(items)]
      : random.sample(SPECIES_ITEMS);
    const known = some(moves, random.random(8) ? 4 : random.random(1, 4), random);
    const happiness = random.sample([0, 255, random.random(256)]);
    return {...setOf(name, item, known, [dv(), dv(), dv(), dv()]), level: level(), happiness};
  };
  const team = (): PokemonSet[] => Array.from({length: random.random(3) ? 6 : random.random(1, 6)}, member);
  return {format: `gen2customgame${random.sample(CLAUSES)}`, teams: [team(), team()]};
}

/** Names each member for its place, and gives it the gender and colour of its DVs and no ability, as Showdown's validator does. */
export function finished(team: PokemonSet[], side: string): PokemonSet[] {
  return team.map((set, i) => {
    const {gender, genderRatio, baseSpecies} = dex.species.get(set.species);
    const [attackDv, ...others] = (['atk', 'def', 'spe', 'spa'] as const).map(stat => Math.floor((set.ivs?.[stat] ?? 31) / 2));
    return {
      ...set,
      name: `${side}${i + 1}`,
      species: baseSpecies,
      ability: 'No Ability',
      gender: gender || (attackDv >= genderRatio.F * 16 ? 'M' : 'F'),
      shiny: (attackDv & 2) !== 0 && others.every(dv => dv === 10),
    };
  });
}
