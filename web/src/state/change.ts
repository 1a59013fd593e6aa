// The last team before this one that the same cup accepted, to show what a change did.
import { effect, signal } from '@preact/signals';
import type { Card, Fight, Setup } from '../engine/calls';
import { overview, setup, team } from './cup';

export interface Snapshot {
  setup: Setup;
  team: Card[];
  fights: Fight[];
}

export const before = signal<Snapshot | null>(null);

let accepted: Snapshot | null = null;

effect(() => {
  const { fault, fights } = overview.value;
  const isComparable =
    !fault &&
    accepted?.setup.cup === setup.value.cup &&
    JSON.stringify(accepted.setup.team) !== JSON.stringify(setup.value.team);
  before.value = isComparable ? accepted : null;
  if (!fault) accepted = { setup: setup.value, team: team.value, fights };
});
