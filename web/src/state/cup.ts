// What follows at once from the address: the team's cards and every opponent's odds.
import { computed } from '@preact/signals';
import type { Cup, Fight, Setup } from '../engine/calls';
import { call, catalogue } from '../engine/library';
import { address } from './address';

/** The same for all views of one cup and team, so that moving between views computes nothing again. */
export const setupKey = computed(() => {
  const { cup, team, versus } = address.value;
  return JSON.stringify({ cup, team, versus } satisfies Setup);
});

export const setup = computed(() => JSON.parse(setupKey.value) as Setup);
export const cup = computed(() => catalogue.cups.find(({ id }) => id === setup.value.cup) as Cup);
export const team = computed(() => call('cards', { cup: cup.value.id, members: setup.value.team, is_team: true }));
export const overview = computed(() => call('overview', setup.value));
export const fight = computed(() => overview.value.fights[address.value.foe - 1] as Fight);

export const offer = computed(() => call('offer', { cup: cup.value.id }));
export const teamSize = 6;
