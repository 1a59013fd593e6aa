// `thickclub simulate-battle`, in the shapes in which Showdown's own tools take a simulator.
import {spawn} from 'node:child_process';
import {once} from 'node:events';

import {BattleStreams, type PokemonSet, RandomPlayerAI, Streams, Teams} from '@pkmn/sim';

import {PROGRAM, thickclub} from '../program.ts';

/** The messages that the program sends for a whole script of commands. */
export function simulate(commands: string[], rules = 'showdown'): string[] {
  return thickclub(['simulate-battle', '--rules', rules], `${commands.join('\n')}\n`).split('\n\n').slice(0, -1);
}

export function opening(formatid: string, teams: PokemonSet[][], seed = 0): string[] {
  return [
    `>start ${JSON.stringify({formatid, seed: `1,2,3,${seed}`})}`,
    ...teams.map((team, i) => `>player p${i + 1} ${JSON.stringify({name: ['Red', 'Blue'][i], team: Teams.pack(team)})}`),
  ];
}

/** Has two of Showdown's RandomPlayerAIs play a battle through a pipe. Returns every message. */
export async function playAtRandom(commands: string[], rules: string, seed: number): Promise<string[]> {
  const child = spawn(PROGRAM, ['simulate-battle', '--rules', rules], {stdio: ['pipe', 'pipe', 'ignore']});
  const stream = new Streams.ObjectReadWriteStream<string>({
    read() {},
    write(data: string) {
      child.stdin.write(`${data}\n`);
    },
  });
  const messages: string[] = [];
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (data: string) => {
    const complete = (unread + data).split('\n\n');
    unread = complete.pop() ?? '';
    for (const message of complete) {
      messages.push(message);
      stream.push(message);
      if (message.startsWith('end\n')) child.stdin.end();
    }
  });
  const closed = once(child, 'close').finally(() => stream.pushEnd());
  const streams = BattleStreams.getPlayerStreams(stream as BattleStreams.BattleStream);
  const players = [streams.p1, streams.p2].map((own, i) => new RandomPlayerAI(own, {move: 0.8, seed: `4,5,${i},${seed}`}));
  void streams.omniscient.write(commands.join('\n'));
  try {
    const [[status]] = await Promise.all([closed, ...players.map(player => player.start())]);
    if (status !== 0) throw new Error(`simulate-battle ended with status ${status}`);
  } finally {
    child.kill();
  }
  return messages;
}
