// Our damage beside @smogon/calc's Generation II. Every disagreement must be of a kind that docs/damage.md lists.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {Dex, PRNG} from '@pkmn/sim';
import {calculate, Field, Move, Pokemon} from '@smogon/calc';
import {getItemBoostType} from '@smogon/calc/dist/items.js';

import {thickclub} from './program.ts';

const dex = Dex.forGen(2);
const SPECIES = dex.species.all().filter(s => !s.isNonstandard && !s.forme).map(s => s.name);
// The calculator does not roll these, or has them depend on what the foe did.
const NOT_COMPARED = ['Bide', 'Counter', 'Mirror Coat', 'Beat Up', 'Magnitude', 'Present', 'Psywave', 'Snore', 'Super Fang'];
const MOVES = dex.moves.all()
  .filter(m => !m.isNonstandard && m.category !== 'Status' && !m.ohko && !m.name.startsWith('Hidden Power '))
  .map(m => m.name).filter(name => !NOT_COMPARED.includes(name));
const ITEMS = ['Leftovers', 'Black Belt', 'Black Glasses', 'Charcoal', 'Dragon Fang', 'Dragon Scale', 'Hard Stone', 'Magnet',
  'Metal Coat', 'Miracle Seed', 'Mystic Water', 'Never-Melt Ice', 'Pink Bow', 'Polkadot Bow', 'Poison Barb', 'Sharp Beak',
  'Silver Powder', 'Soft Sand', 'Spell Tag', 'Twisted Spoon'];
const SPECIES_ITEMS = [['Marowak', 'Thick Club'], ['Cubone', 'Thick Club'], ['Pikachu', 'Light Ball'], ['Ditto', 'Metal Powder']];
const RENAMED: Record<string, string> = {'Hi Jump Kick': 'High Jump Kick', 'Faint Attack': 'Feint Attack', ViceGrip: 'Vise Grip'};
const STAGED = ['atk', 'def', 'spa', 'spd'] as const;

interface Side {
  species: string; item: string; moves: string[]; level: number; dvs: Record<'atk' | 'def' | 'spe' | 'spc', number>;
  burned: boolean; percent: number; stages: Record<string, number>; reflect: boolean; lightScreen: boolean;
}
interface Rolls {least: number; greatest: number; rolls: [number, number][]}
interface Report {move: string; least_hits: number; most_hits: number; normal: Rolls | null; critical: Rolls | null}

function randomSide(random: PRNG): Side {
  const [species, item] = random.randomChance(1, 8) ? random.sample(SPECIES_ITEMS) : [random.sample(SPECIES), random.sample(ITEMS)];
  const moves = new Set<string>();
  while (moves.size < 4) moves.add(random.sample(MOVES));
  if (moves.has('Return') && moves.has('Frustration')) return randomSide(random); // the calculator has each at its best
  const stage = () => (random.randomChance(1, 3) ? random.random(-6, 7) : 0);
  return {
    species, item, moves: [...moves],
    level: random.randomChance(1, 2) ? 100 : random.random(2, 101),
    dvs: {atk: random.random(16), def: random.random(16), spe: random.random(16), spc: random.random(16)},
    burned: random.randomChance(1, 6),
    percent: random.random(20, 101),
    stages: Object.fromEntries(STAGED.map(stat => [stat, stage()])),
    reflect: random.randomChance(1, 5),
    lightScreen: random.randomChance(1, 5),
  };
}
type Weather = 'Rain' | 'Sun' | undefined;

function ivsOf({dvs: {atk, def, spe, spc}}: Side) {
  return {atk: 2 * atk, def: 2 * def, spe: 2 * spe, spa: 2 * spc, spd: 2 * spc};
}

function theirPokemon(side: Side) {
  const options = {
    level: side.level, item: side.item, boosts: side.stages, ivs: ivsOf(side),
    status: side.burned ? ('brn' as const) : undefined,
  };
  const maxHp = new Pokemon(2, side.species, options).maxHP();
  return new Pokemon(2, side.species, {...options, curHP: Math.ceil(maxHp * side.percent / 100)});
}

function ourSide(side: Side) {
  const {species, item, moves, level, dvs} = side;
  const status = side.burned ? 'brn' : 'none';
  return {
    team: [{species, item, moves, level, dvs, status, hp: theirPokemon(side).curHP()}],
    stages: side.stages, reflect: side.reflect, light_screen: side.lightScreen,
  };
}

/** The calculator must be told what Hidden Power is, so that comes from Showdown's simulator. */
function theirMove(name: string, attacker: Side, isCrit: boolean, hits: number) {
  if (name !== 'Hidden Power') return new Move(2, dex.moves.get(RENAMED[name] ?? name).name, {isCrit, hits});
  const {type, power} = dex.getHiddenPower({hp: 0, ...ivsOf(attacker)});
  return new Move(2, `Hidden Power ${type}`, {isCrit, overrides: {basePower: power}});
}

interface Case {attacker: Side; defender: Side; weather?: Weather; move: Move; hits: number; ours: number[]; theirs: number[]}

const distinct = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);

/** Every roll of a single hit; of several hits, the least of the fewest and the greatest of the most. */
function caseOf(attacker: Side, defender: Side, weather: Weather, report: Report, critical: boolean): Case {
  const field = new Field({weather, defenderSide: {isReflect: defender.reflect, isLightScreen: defender.lightScreen}});
  const move = (hits: number) => theirMove(report.move, attacker, critical, hits);
  const result = (hits: number) => calculate(2, theirPokemon(attacker), theirPokemon(defender), move(hits), field);
  const rolls = critical ? report.critical : report.normal;
  const given = {attacker, defender, weather, move: move(1), hits: report.most_hits};
  if (rolls && report.most_hits > 1) {
    const theirs = [result(report.least_hits).range()[0], result(report.most_hits).range()[1]];
    return {...given, ours: [rolls.least, rolls.greatest], theirs};
  }
  return {...given, ours: rolls?.rolls.map(([damage]) => damage) ?? [0], theirs: distinct([result(1).damage].flat(2))};
}

/** How much more the calculator's best roll is than ours, for each hit. */
const excess = (c: Case) => (Math.max(...c.theirs) - Math.max(...c.ours)) / c.hits;
const within = (value: number, least: number, most: number) => value >= least && value <= most;
const matchups = (c: Case) => dex.species.get(c.defender.species).types.map(type => dex.getEffectiveness(c.move.type, type));

function isBoosted({attacker: {item}, move}: Case) {
  const boosted = item === 'Dragon Scale' ? 'Dragon' : getItemBoostType(item as never);
  return item !== 'Dragon Fang' && boosted === (move.named('Struggle') ? 'Normal' : move.type);
}

// Each says when it can arise and, where it is a matter of rounding, how large it can be.
const KINDS: Record<string, (c: Case) => boolean> = {
  'Dream Eater on a target that is awake': c => c.move.named('Dream Eater') && String(c.ours) === '0',
  'False Swipe leaves 1 HP': c =>
    c.move.named('False Swipe') && Math.max(...c.theirs) >= theirPokemon(c.defender).curHP() * (c.defender.burned ? 0.3 : 1),
  'Triple Kick': c => c.move.named('Triple Kick') && within(excess(c), -20, 20),
  'the HP bar': c => c.move.named('Flail', 'Reversal') && theirPokemon(c.attacker).maxHP() > 255 && excess(c) > 0,
  'Metal Powder': c => c.defender.item === 'Metal Powder',
  'Explosion halves the scaled defence': c => c.move.named('Explosion', 'Self-Destruct'),
  'an item before a critical hit': c => c.move.isCrit && isBoosted(c) && within(excess(c), 0, 12),
  'a resistance before a weakness': c => matchups(c).includes(1) && matchups(c).includes(-1) && within(excess(c), -1, 1),
};

// Pinned, so that a new fault cannot hide under a known kind.
const COUNTS = {
  agree: 10492,
  'an item before a critical hit': 109,
  'Triple Kick': 57,
  'a resistance before a weakness': 37,
  'Dream Eater on a target that is awake': 29,
  'False Swipe leaves 1 HP': 23,
  'Explosion halves the scaled defence': 17,
  'Metal Powder': 10,
  'the HP bar': 1,
};

test('damage agrees with @smogon/calc, but for the known kinds', () => {
  const random = new PRNG('1,2,3,4');
  const counts: Record<string, number> = {};
  const unexplained: Case[] = [];
  for (let i = 0; i < 700; i++) {
    const sides = [randomSide(random), randomSide(random)];
    const weather = random.sample<Weather | null>([null, null, 'Rain', 'Sun']) ?? undefined;
    const position = JSON.stringify({weather, p1: ourSide(sides[0]), p2: ourSide(sides[1])});
    const {p1, p2} = JSON.parse(thickclub(['damage', '-', '--uses', '0', '--json'], position)) as Record<string, Report[]>;
    for (const [id, reports] of [p1, p2].entries()) {
      assert.equal(reports.length, 4);
      for (const report of reports) {
        for (const critical of report.critical ? [false, true] : [false]) {
          const c = caseOf(sides[id], sides[1 - id], weather, report, critical);
          const kind = String(c.ours) === String(c.theirs) ? 'agree' : Object.keys(KINDS).find(name => KINDS[name](c));
          if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
          else unexplained.push(c);
        }
      }
    }
  }
  assert.deepEqual(unexplained.slice(0, 3), []);
  assert.deepEqual(counts, COUNTS);
});
