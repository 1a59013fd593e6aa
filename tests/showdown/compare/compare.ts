// Plays a battle at random on Showdown, replays its choices and rolls on our engine, and compares every step.
import {execFileSync} from 'node:child_process';

import {Battle, type ID, PRNG, type Side, toID} from '@pkmn/sim';

import {ROOT} from '../program.ts';
import {NamedDice, type Roll} from './dice.ts';
import {factsOf, legalChoices} from './facts.ts';
import {anyMatch, finished, standardMatch} from './matches.ts';

const DRIVER = process.env.SHOWDOWN_DRIVER ?? `${ROOT}build/test/showdown_driver`;

/** How one simulator stood after a step: the opening, or a choice from each side. */
export interface Standing {
  facts: string[];
  log: string[]; // the lines that the step added, and the requests that follow
}

/** A battle as Showdown played it. All but `standings` goes to the driver. */
export interface Recording {
  teams: object[][];
  sleepClause: boolean;
  freezeClause: boolean;
  exactHp: boolean;
  steps: {choices: string[]; rolls: Roll[]}[];
  standings: Standing[];
}

/** Our side of the same battle. It stops short if a choice was not legal for us. */
export type Replay = (Standing & {faults: string[]})[];

function choose(side: Side, switchPercent: number, random: PRNG): [string, string] {
  const legal = [...legalChoices(side)];
  const kind = random.randomChance(switchPercent, 100) ? 'switch' : 'move';
  const ofKind = legal.filter(([label]) => label.startsWith(kind));
  return random.sample(ofKind.length ? ofKind : legal);
}

function teamOf(side: Side): object[] {
  return side.pokemon.map(({name, species, level, item, baseMoves, set, happiness, baseStoredStats}) => (
    {name, species: species.baseSpecies, level, item, moves: baseMoves, ivs: set.ivs, happiness, stats: baseStoredStats}
  ));
}

/** Battle `number` of a seed. It does not depend on the battles before it. */
export function record(seed: number, number: number, any: boolean): Recording {
  const words = [seed, number, Number(any), 0].map(word => word.toString(16).padStart(8, '0'));
  const random = new PRNG(`sodium,${words.join('')}`);
  const match = any ? anyMatch(random) : standardMatch(number, random);
  const switchPercent = random.sample([0, 5, 15, 30, 55]);
  const dice = new NamedDice(new PRNG(`gen5,${random.random(2 ** 32).toString(16).padStart(16, '5')}`));
  const battle = new Battle({formatid: match.format as ID, prng: dice, strictChoices: true});
  dice.attach(battle);

  battle.setPlayer('p1', {name: 'p1', team: finished(match.teams[0], 'A')});
  const p1Team = teamOf(battle.p1);
  // Showdown starts as soon as it has both players, and a Berserk Gene is gone by then.
  const p2Sets = finished(match.teams[1], 'B');
  battle.setPlayer('p2', {name: 'p2', team: p2Sets});
  const p2Team = teamOf(battle.p2).map((member, i) => ({...member, item: toID(p2Sets[i].item)}));

  const recording: Recording = {
    teams: [p1Team, p2Team],
    sleepClause: battle.ruleTable.has('sleepclausemod'),
    freezeClause: battle.ruleTable.has('freezeclausemod'),
    exactHp: battle.reportExactHP,
    steps: [],
    standings: [],
  };
  let logged = battle.log.indexOf('|');
  const noteStep = (choices: string[]): void => {
    recording.steps.push({choices, rolls: dice.take()});
    const requests = battle.ended ? [] : battle.sides.map(side => `|request|${JSON.stringify(side.activeRequest)}`);
    recording.standings.push({facts: factsOf(battle), log: [...battle.log.slice(logged), ...requests]});
    logged = battle.log.length;
  };
  noteStep([]);
  while (!battle.ended) {
    const chosen = battle.sides.map(side => choose(side, switchPercent, random));
    battle.makeChoices(...chosen.map(([, command]) => command));
    battle.sentLogPos = battle.log.length; // as if sent, or Showdown takes a long battle for an endless loop
    noteStep(chosen.map(([label]) => label));
  }
  battle.destroy();
  return recording;
}

export function replay(recordings: Recording[]): Replay[] {
  const input = recordings.map(recording => `${JSON.stringify({...recording, standings: undefined})}\n`).join('');
  const output = execFileSync(DRIVER, {input, encoding: 'utf8', maxBuffer: 1 << 30});
  return output.trimEnd().split('\n').map(line => JSON.parse(line));
}

/** The first step at which the two differ, and how. */
export function firstDifference(recording: Recording, ours: Replay): {step: number; lines: string[]} | undefined {
  for (const [step, {facts}] of recording.standings.entries()) {
    if (step >= ours.length) return {step, lines: ['we refuse the choices']};
    const only = (these: string[], others: string[]): string[] => {
      const shared = new Set(others);
      return these.filter(fact => !shared.has(fact));
    };
    const lines = [
      ...ours[step].faults,
      ...only(facts, ours[step].facts).map(fact => `Showdown: ${fact}`),
      ...only(ours[step].facts, facts).map(fact => `we:       ${fact}`),
    ];
    if (lines.length) return {step, lines};
  }
  return undefined;
}
