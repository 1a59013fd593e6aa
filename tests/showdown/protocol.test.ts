// Showdown's own tools, run on our lines: its random player, its verifier and its client.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {Battle} from '@pkmn/client';
import {Generations} from '@pkmn/data';
// @ts-expect-error The package's exports leave out this module's types.
import {Verifier} from '@pkmn/protocol/verifier';
import {Dex, extractChannelMessages, PRNG} from '@pkmn/sim';

import {anyMatch, finished, standardMatch} from './compare/matches.ts';
import {opening, playAtRandom, simulate} from './protocol/stream.ts';
import {seen, tracked} from './protocol/tracking.ts';

const BATTLES = Number(process.env.PROTOCOL_BATTLES ?? 30); // for each rule set
const generations = new Generations(Dex as never);
const verifier = new Verifier(generations.get(2));

const bodyOf = (message: string): string => message.slice(message.indexOf('\n') + 1);
const story = (messages: string[]): string[] => (
  messages.filter(message => /^(update|end)\n/.test(message)).map(message => message.replace(/^\|t:\|\d+$/gm, ''))
);

function verify(messages: string[]): void {
  for (const message of messages) {
    if (message.startsWith('end\n')) continue;
    const channels = extractChannelMessages(bodyOf(message), [-1, 0]);
    for (const line of new Set([...channels[-1], ...channels[0]])) {
      if (line.startsWith('|')) assert.equal(verifier.verifyLine(line), undefined, line);
    }
  }
}

/** Feeds a client one player's lines, and holds it to each view that the engine gives of that player. */
function track(messages: string[], viewer: 'p1' | 'p2'): void {
  const client = new Battle(generations);
  const channel = viewer === 'p1' ? 1 : 2;
  const lines: string[] = [];
  let knowsParty = false;
  let compared = 0;
  for (const message of messages) {
    if (message.startsWith('update\n')) {
      for (const line of extractChannelMessages(bodyOf(message), [channel])[channel]) {
        lines.push(line);
        client.add(line);
      }
    } else if (message.startsWith(`sideupdate\n${viewer}\n|request|`) && !knowsParty) {
      // Only the first, which lists the player's own party: later ones would mend what the lines got wrong.
      client.add(bodyOf(bodyOf(message)));
      knowsParty = true;
      if (client.request) client.update(client.request);
    } else if (message.startsWith('requesteddata\n')) {
      const view = JSON.parse(bodyOf(message));
      if (view.viewer !== viewer) continue;
      const [ours, theirs] = [seen(view), tracked(client, viewer)].map(state => JSON.stringify(state));
      assert.equal(theirs, ours, `${lines.slice(-30).join('\n')}\nclient: ${theirs}\nengine: ${ours}`);
      compared++;
    }
  }
  assert.ok(compared >= client.turn);
}

test('the verifier can fail', () => assert.throws(() => verify(['update\n|move|p1a: Mew|Moonblast|p2a: Mew'])));

for (const rules of ['showdown', 'crystal', 'stadium2']) {
  test(`under ${rules} rules, random players finish, every line is valid, and a client keeps up`, async () => {
    for (let number = 0; number < BATTLES; number++) {
      const random = new PRNG(`7,7,${rules.length},${number}`);
      const {teams} = number % 3 ? anyMatch(random) : standardMatch(number, random);
      const start = opening('gen2ou', [finished(teams[0], 'A'), finished(teams[1], 'B')], number);
      const messages = await playAtRandom(start, rules, number);
      assert.deepEqual(messages.filter(message => message.includes('|error|')), []);
      verify(messages);

      const {inputLog} = JSON.parse(bodyOf(messages[messages.length - 1]));
      const looks = (command: string, i: number): string[] => (i < 2 ? [command] : [command, '>requestview p1', '>requestview p2']);
      const again = simulate(inputLog.flatMap(looks), rules);
      assert.deepEqual(story(again), story(messages));
      track(again, 'p1');
      track(again, 'p2');
    }
  });
}
