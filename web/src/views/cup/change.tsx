// What the last change to the team did.
import type { JSX } from 'preact';
import type { Card } from '../../engine/calls';
import { Icon } from '../../parts/icon';
import { go } from '../../state/address';
import { before, type Snapshot } from '../../state/change';
import { overview, team } from '../../state/cup';
import { list, percent } from '../../words';

const shiftsShown = 2;

function describe(old: Card[], now: Card[]): string {
  const only = (these: Card[], those: Card[]): string[] =>
    these.filter(({ id }) => !those.some((other) => other.id === id)).map(({ species }) => species);
  const joined = only(now, old);
  if (joined.length > 2) return 'A new team';
  if (joined.length > 0) return `${list(joined)} for ${list(only(old, now)) || 'nobody'}`;
  const given = now.filter(({ id, item }) => old.find((other) => other.id === id)?.item !== item);
  return list(given.map(({ species, item }) => `${species} holds ${item ?? 'nothing'}`)) || 'A changed team';
}

function greatestShifts({ fights }: Snapshot): string[] {
  return overview.value.fights
    .flatMap(({ name, prediction }, i) =>
      (prediction?.pokemon ?? []).map(({ species, brought }, slot) => {
        const was = fights[i]?.prediction?.pokemon[slot]?.brought ?? brought;
        return {
          size: Math.abs(brought - was),
          text: `${name} brings ${species} ${percent(brought)}, was ${percent(was)}`,
        };
      }),
    )
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size)
    .slice(0, shiftsShown)
    .map(({ text }) => text);
}

export function LastChange(): JSX.Element | null {
  const old = before.value;
  if (!old) return null;
  const shifts = greatestShifts(old);
  return (
    <div class="change" role="status">
      <strong>{describe(old.team, team.value)}</strong>
      <span>{shifts.length > 0 ? shifts.join(' · ') : 'No opponent brings anything different'}</span>
      <button class="quiet" onClick={() => go({ team: old.setup.team })}>
        <Icon name="undo" /> Undo
      </button>
    </div>
  );
}
