// For every set that Showdown's validator accepts, our stats are Showdown's after validation.
import assert from 'node:assert/strict';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {test} from 'node:test';

import {Battle, Dex, PRNG, type PokemonSet, Teams, TeamValidator, toID} from '@pkmn/sim';

import {ROOT, thickclub} from './program.ts';

const dex = Dex.forGen(2);
const validator = new TeamValidator('gen2ubers');
const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;

/** The stats that Showdown battles with, or undefined if it refuses the set. */
function showdownStats(set: PokemonSet) {
  const validated = structuredClone(set);
  if (validator.validateSet(validated, {})) return undefined;
  const battle = new Battle({formatid: toID('gen2customgame'), p1: {team: [validated]}});
  return {...battle.p1.pokemon[0].baseStoredStats};
}

function ourPokemon(file: string): {stats: object}[] {
  return JSON.parse(thickclub(['team', '-', '--json'], file)).flatMap((team: {pokemon: object[]}) => team.pokemon);
}

/** Compares each set of a file that Showdown accepts, and returns how many that is. */
function compare(file: string, sets: PokemonSet[]) {
  const ours = ourPokemon(file);
  assert.equal(ours.length, sets.length);
  return sets.filter((set, i) => {
    const stats = showdownStats(set);
    if (stats) assert.deepEqual(ours[i].stats, stats, JSON.stringify(set));
    return stats;
  }).length;
}

function randomSet(random: PRNG): PokemonSet {
  const spread = (most: number) => {
    const [hp, atk, def, spa, spe] = STATS.map(() => (random.random(2) ? most : random.random(most + 1)));
    return {hp, atk, def, spa, spd: spa, spe};
  };
  const isMarowak = random.random(10) === 0;
  const species = random.sample(dex.species.all().filter(s => s.gen <= 2 && s.num > 0 && !s.isNonstandard && !s.forme));
  const set = {
    species: isMarowak ? 'Marowak' : species.name,
    item: isMarowak ? 'Thick Club' : random.sample(dex.items.all().filter(item => !item.isNonstandard)).name,
    moves: isMarowak ? ['Swords Dance'] : ['Rest'],
    level: random.random(2) ? 100 : 5 + random.random(96),
  } as PokemonSet;
  if (random.random(2)) set.evs = spread(255);
  if (random.random(2)) {
    const ivs = (set.ivs = spread(31));
    ivs.hp = 2 * [ivs.atk, ivs.def, ivs.spe, ivs.spa].reduce((dv, iv) => 2 * dv + ((iv >> 1) & 1), 0);
  }
  const type = set.ivs ? dex.getHiddenPower(set.ivs).type : random.sample(dex.types.names().filter(t => t !== 'Normal'));
  if (random.random(2) && dex.types.get(type).HPdvs) set.moves.push(`Hidden Power ${type}`);
  else if (random.random(8) === 0 && dex.types.get(type).HPdvs) set.hpType = type;
  return set;
}

const random = new PRNG('1,2,3,4');
const sets = Array.from({length: 1000}, () => randomSet(random));
const accepted = sets.filter(showdownStats);

test('random sets as JSON', () => {
  assert.ok(accepted.length > 700);
  assert.equal(compare(JSON.stringify(accepted), accepted), accepted.length);
});

test('random sets as export text', () => {
  assert.equal(compare(Teams.export(accepted), accepted), accepted.length);
});

test('random sets, packed', () => {
  assert.equal(compare(accepted.map(set => Teams.pack([set])).join('\n'), accepted), accepted.length);
});

test('Showdown accepts what we write, and finds the same stats', () => {
  const convert = (form: string) => thickclub(['team', '-', '--to', form], JSON.stringify(accepted));
  const expected = accepted.map(showdownStats);
  const each = (text: string, separator: string) => text.split(separator).map(set => Teams.import(set)![0]);
  assert.deepEqual(JSON.parse(convert('json')).map(showdownStats), expected);
  assert.deepEqual(each(convert('packed').trim(), ']').map(showdownStats), expected);
  assert.deepEqual(each(convert('export'), '\n\n').map(showdownStats), expected);
});

test("every name is spelt as Showdown spells it", () => {
  const usable = <T extends {isNonstandard?: unknown; name: string}>(all: readonly T[]) =>
    all.filter(thing => !thing.isNonstandard && !/^(Hidden Power|Unown-)/.test(thing.name)).map(thing => thing.name);
  const [species, moves, items] = [usable(dex.species.all()), usable(dex.moves.all()), usable(dex.items.all())];
  const named = species.map((name, i) => ({species: name, item: items[i % items.length], moves: [moves[i % moves.length]]}));
  const written: PokemonSet[] = JSON.parse(thickclub(['team', '-', '--to', 'json'], JSON.stringify(named)));
  assert.equal(species.length, 251);
  assert.deepEqual(written.map(set => ({species: set.species, item: set.item, moves: set.moves})), named);
});

/** Showdown's importer gives Hidden Power a later generation's IVs, where its validator would give it DVs. */
function importSet(text: string): PokemonSet {
  const set: Partial<PokemonSet> = Teams.import(text.trim())![0];
  if (!text.includes('IVs:')) delete set.ivs;
  return set as PokemonSet;
}

for (const folder of [`${ROOT}examples/teams/`, `${ROOT}../shared/samples/teams/`].filter(existsSync)) {
  test(`the export files in ${folder}`, t => {
    let compared = 0;
    for (const name of readdirSync(folder).filter(name => /(?<!packed)\.txt$/.test(name))) {
      const file = readFileSync(folder + name, 'utf8');
      const paragraphs = file.split(/\n\s*\n/).filter(text => /^- /m.test(text));
      compared += compare(file, paragraphs.map(importSet));
    }
    t.diagnostic(`${compared} sets compared`);
    assert.ok(compared > 10);
  });
}
