// What takes simulation: which three to bring, and in the Challenge Cup the odds too. Workers fill it in after each
// change, first roughly for every opponent and then in full.
import { computed, effect, signal, type Signal } from '@preact/signals';
import type { Advice, Fight, Meeting, Odds } from '../engine/calls';
import { call } from '../engine/library';
import { run } from '../engine/pool';
import { messageOf } from '../words';
import { address } from './address';
import { overview, setup } from './cup';

export interface Estimates {
  forecast?: Odds;
  advice?: Advice;
  isFinal?: boolean;
  fault?: string;
}

const mostRemembered = 1000;
const settlingMs = 120;

const remembered = new Map<string, Signal<Estimates>>();

export function meeting({ order }: Fight, { cup, team, versus } = setup.value): Meeting {
  return { cup, team, foe: order, versus: { [order]: versus[order] ?? [] } };
}

export function estimates(fight: Fight, of = setup.value): Signal<Estimates> {
  const key = JSON.stringify(meeting(fight, of));
  const found = remembered.get(key) ?? signal({});
  remembered.delete(key); // a map keeps its order, so the first key is the least recently used
  remembered.set(key, found);
  if (remembered.size > mostRemembered) remembered.delete(remembered.keys().next().value as string);
  return found;
}

export function oddsOf(fight: Fight): Odds | undefined {
  return fight.prediction ?? estimates(fight).value.forecast;
}

/** The best trio for each fight in turn, and what they come to. None until every fight has one. */
export const route = computed(() => {
  const { fights } = overview.value;
  const all = fights.map((fight) => estimates(fight).value);
  const picks = all.flatMap(({ advice }) => advice?.trios.slice(0, 1) ?? []);
  if (picks.length < fights.length) return null;
  return { ...call('route', { ...setup.value, picks }), isFinal: all.every(({ isFinal }) => isFinal) };
});

async function estimate(fight: Fight, isRough: boolean, signal: AbortSignal): Promise<void> {
  const known = estimates(fight);
  const request = meeting(fight);
  const options = { signal, isBackground: true };
  const learn = (news: Estimates): Estimates => (known.value = { ...known.value, ...news });
  try {
    if (!oddsOf(fight)) learn({ forecast: await run('forecast', request, options) });
    if (isRough ? known.value.advice : known.value.isFinal) return;
    learn({ advice: await run('advise', { ...request, is_rough: isRough }, options), isFinal: !isRough });
  } catch (error) {
    if (!signal.aborted) learn({ fault: messageOf(error) });
  }
}

async function estimateAll(fights: Fight[], signal: AbortSignal): Promise<void> {
  for (const isRough of [true, false]) {
    const inView = (fight: Fight): number => Number(fight.order === address.value.foe);
    const ordered = fights.toSorted((a, b) => inView(b) - inView(a));
    if (!signal.aborted) await Promise.all(ordered.map((fight) => estimate(fight, isRough, signal)));
  }
}

effect(() => {
  const fights = overview.value.fights.filter(({ ready }) => ready);
  const stop = new AbortController();
  setTimeout(() => void estimateAll(fights, stop.signal), settlingMs);
  return () => stop.abort();
});
