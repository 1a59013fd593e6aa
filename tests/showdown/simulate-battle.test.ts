// The same commands, good and bad, get the same messages from us and from Showdown. The teams leave nothing to chance.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {BattleStreams, type PokemonSet, PRNG, Teams} from '@pkmn/sim';

import {comparable} from './protocol/lines.ts';
import {opening, simulate} from './protocol/stream.ts';

const unpack = (...sets: string[]): PokemonSet[] => Teams.unpack(sets.join(']')) ?? [];
const FULL = '252,252,252,252,252,252';
const TEAMS = [
  unpack(
    `Zap|Zapdos|leftovers|noability|seismictoss,sketch,meanlook,batonpass||${FULL}||||97|`,
    'Smeargle|||noability|sketch|||F||||',
    `Élan|Machamp||noability|seismictoss,substitute,splash,curse||${FULL}|M|,22,26,,,||50|`,
  ),
  unpack(
    `Gengar||mintberry|noability|nightshade,destinybond,perishsong,spikes||${FULL}|M||||`,
    `Porygon||berry|noability|dragonrage,sketch,recover,splash||${FULL}||||41|`,
    'Slowpoke|||noability|seismictoss,rest,meanlook||4,8,12,16,16,20|M|||30|',
  ),
];

const GOOD = ['move 1', 'move 2', 'move 3', 'move 4', 'switch 2', 'switch 3', 'default', 'move 1', 'move 2'];
const OTHER = [
  'undo', 'auto', 'move', 'switch', 'pass', 'skip', 'pass 1', 'shift', 'shift 1', '', ' move 1 ', 'dance', 'move 0', 'move 5',
  'move 007', 'move Seismic Toss', 'move nightshade', 'move SKETCH', 'move struggle', 'move Hidden Power Ice',
  'move conversion 2', 'move 1 1', 'move 1 +1', 'move 1 -1', 'move 1 2', 'move 4 1', 'move 1 1 2', 'move 1 mega',
  'move 1 megax', 'move 1 zmove', 'move 1 ultra', 'move 1 dynamax', 'move 1 terastallize', 'move 1 mega zmove',
  'move 1, move 2', 'switch 0', 'switch 1', 'switch 4', 'switch -2', 'switch 2nd', 'switch zap', 'switch ZAPDOS',
  'switch Élan', 'switch smeargle', 'switch Porygon', 'switch nobody', 'team 1', 'team 21', 'team 3, 1', 'team 22',
  'team 9', 'team x', 'team',
];
const ASIDES = ['>chat Red|hello', '>chat-inputlogonly note', '>requestlog', '>version 1', 'not a command', '',
  '>player p1 {"name":"Ash"}', '>player p2 {"avatar":"blue"}', '>reseed 1,2,3,4'];
const ENDINGS = ['>forcewin p1', '>forcewin p2', '>forcelose p1', '>forcetie', '>forcewin', '>tiebreak', '>tiebreak'];

/** Showdown's messages. If someone struggles, which rolls dice, they are for the commands before that and the last. */
function showdown(commands: string[]): {commands: string[]; messages: string[]} {
  const stream = new BattleStreams.BattleStream({noCatch: true});
  for (const [i, command] of commands.entries()) {
    if (stream.battle?.ended) break;
    void stream.write(command);
    const struggled = stream.buf.slice(-3).some(message => message.includes('|Struggle|'));
    if (struggled) return showdown([...commands.slice(0, i), ...commands.slice(-1)]);
  }
  return {commands, messages: stream.buf};
}

/** Without what is documented to differ. */
function plain(messages: string[]): string[] {
  return messages.map(message => {
    if (!message.startsWith('end\n')) return comparable(message.split('\n')).join('\n');
    const end = JSON.parse(message.slice(4));
    const species = (team: PokemonSet[]): string[] => team.map(set => set.species);
    return JSON.stringify({...end, p1team: species(end.p1team), p2team: species(end.p2team)});
  });
}

function expectTheSame(script: string[]): void {
  const {commands, messages} = showdown(script);
  const [ours, theirs] = [plain(simulate(commands)), plain(messages)];
  theirs.forEach((message, i) => assert.equal(ours[i], message));
  assert.equal(ours.length, theirs.length);
}

const FORMATS = ['gen2ou', 'gen2ubers', 'gen2uu', 'gen2nu', 'gen2pu', 'gen2zu', 'gen21v1', 'gen2randombattle',
  'gen2customgame', 'gen2ou@@@!Sleep Clause Mod,Team Preview,-Mew', 'gen2ou@@@Team Preview,Picked Team Size = 2',
  'gen2ou@@@!HP Percentage Mod,Exact HP Mod', 'gen2customgame@@@Freeze Clause Mod'];

for (const [seed, format] of FORMATS.entries()) {
  test(`${format} answers random commands as Showdown does`, () => {
    const random = new PRNG(`9,9,9,${seed}`);
    const command = (): string => (
      random.random(40) ? `>p${random.random(1, 3)} ${random.sample(random.random(2) ? GOOD : OTHER)}` : random.sample(ASIDES)
    );
    for (const length of [0, 20, 100, 400, 400]) {
      expectTheSame([...opening(format, TEAMS), ...Array.from({length}, command), random.sample(ENDINGS)]);
    }
  });
}

test('players can come with >start, with a team as a list of sets', () => {
  const p1 = {name: 'Red', avatar: 169, rating: 1500, team: TEAMS[0]};
  const start = `>start ${JSON.stringify({formatid: 'gen2ou', seed: '1,2,3,4', rated: true, p1})}`;
  expectTheSame([start, '>p1 move 1', `>player p2 ${JSON.stringify({team: TEAMS[1]})}`, '>p1 move 1', '>p2 move 1']);
});
