// The page's state lives in its address, so back, forward and sharing need nothing more.
import { batch, signal } from '@preact/signals';
import type { Address } from '../engine/calls';
import { call } from '../engine/library';
import { messageOf } from '../words';

const home: Address = { cup: 'poke-cup-poke-r1', team: [], versus: {}, view: 'cup', foe: 1 };

export const address = signal(home);
export const linkFault = signal<string | null>(null);

export function linkTo(changes: Partial<Address>): string {
  return `#${call('writeLink', { ...address.value, ...changes })}`;
}

export function go(changes: Partial<Address>): void {
  const link = linkTo(changes);
  if (link === location.hash) return;
  history.pushState(null, '', link);
  if (changes.view) scrollTo(0, 0);
  follow();
}

function follow(): void {
  const text = location.hash.slice(1);
  batch(() => {
    linkFault.value = null;
    try {
      address.value = text ? call('readLink', { text }) : home;
    } catch (error) {
      linkFault.value = messageOf(error);
      address.value = home;
    }
  });
}

addEventListener('popstate', follow);
follow();
