// The user's six, beside every view.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card, Member } from '../engine/calls';
import { call, catalogue } from '../engine/library';
import { Fault, IconButton } from '../parts/controls';
import { Icon } from '../parts/icon';
import { Gem, Moves, StatRow, Types } from '../parts/pokemon';
import { go } from '../state/address';
import { cup, offer, overview, setup, team, teamSize } from '../state/cup';
import { ImportDialog, isImporting, ownPokemon } from './import';
import { Picker } from './picker';

/** The slot that the picker is open for. Past the last member, it fills one slot after another. */
const picking = signal<{ slot: number; own?: boolean } | null>(null);

export function addMembers(): void {
  picking.value = { slot: setup.value.team.length };
}

export function fillWithStrongest(): void {
  const chosen = team.value.map(({ species }) => species);
  const strongest = call('cards', { cup: cup.value.id, members: offer.value, is_team: false })
    .filter(({ species }) => !chosen.includes(species))
    .sort((a, b) => b.total - a.total);
  go({ team: [...setup.value.team, ...strongest].slice(0, teamSize) });
}

function place(slot: number, member: Member): void {
  const members = setup.value.team;
  const replaced = members[slot];
  go({ team: members.toSpliced(slot, 1, { ...member, item: member.item ?? keptBerry(replaced) }) });
  picking.value = replaced || slot + 1 === teamSize ? null : { ...picking.value, slot: slot + 1 };
}

function keptBerry(member: Member | undefined): string | null {
  return catalogue.berries.find((berry) => berry === member?.item) ?? null;
}

function browseOwn(): void {
  isImporting.value = false;
  if (team.value.length === teamSize) go({ team: [] });
  picking.value = { slot: team.value.length, own: true };
}

function ItemChoice({ card, slot }: { card: Card; slot: number }): JSX.Element {
  const items = new Set([...catalogue.berries, ...(card.item ? [card.item] : [])]);
  const give = (item: string): void => go({ team: setup.value.team.with(slot, { id: card.id, item: item || null }) });
  return (
    <select
      class={card.item ? 'item held' : 'item'}
      aria-label={`${card.species}’s item`}
      value={card.item ?? ''}
      onChange={(event) => give(event.currentTarget.value)}
    >
      <option value="">No item</option>
      {[...items].map((item) => (
        <option key={item}>{item}</option>
      ))}
    </select>
  );
}

function Slot({ card, slot }: { card: Card; slot: number }): JSX.Element {
  return (
    <li class={card.fault ? 'slot refused' : 'slot'}>
      <button class="slot-main" title={`Replace ${card.species}`} onClick={() => (picking.value = { slot })}>
        <Gem species={card.species} large />
        <span class="slot-name">
          <span class="unseen">Replace </span>
          <strong>{card.species}</strong> <small>Lv {card.level}</small>{' '}
          {card.nickname && <bdi class="nickname">{card.nickname}</bdi>}
          <Types species={card.species} />
        </span>
      </button>
      {card.total > 0 && <ItemChoice card={card} slot={slot} />}
      <IconButton
        icon="close"
        label={`Remove ${card.species}`}
        onClick={() => go({ team: setup.value.team.toSpliced(slot, 1) })}
      />
      <Moves moves={card.moves} />
      <StatRow pokemon={card} />
      {card.fault && <Fault phrase={card.fault} />}
    </li>
  );
}

function Dialogs(): JSX.Element | null {
  if (isImporting.value) return <ImportDialog onBrowse={browseOwn} />;
  if (!picking.value) return null;
  const { slot, own } = picking.value;
  const replaced = team.value[slot];
  return (
    <Picker
      title={replaced ? `Replace ${replaced.species}` : `Choose Pokémon ${slot + 1} of ${teamSize}`}
      taken={team.value.map(({ id }) => id)}
      own={ownPokemon.value}
      startWithOwn={own}
      onPick={(member) => place(slot, member)}
      onClose={() => (picking.value = null)}
    />
  );
}

export function TeamPanel(): JSX.Element {
  const cards = team.value;
  const { fault } = overview.value;
  if (cup.value.mode === 'academy') {
    return (
      <aside class="team" aria-label="Your team">
        <h2>Your team</h2>
        <p class="note">The Academy lends you six for each fight. Open an opponent to see them.</p>
      </aside>
    );
  }
  return (
    <aside class="team" aria-label="Your team">
      {/* First, because taking a dialog away lays out whatever has changed by then, which would be laid out twice. */}
      <Dialogs />
      <div class="team-head">
        <h2>Your team</h2>
        <button class="quiet" onClick={() => (isImporting.value = true)}>
          <Icon name="file" /> Import
        </button>
        <button class="quiet" disabled={cards.length === 0} onClick={() => go({ team: [] })}>
          Clear
        </button>
      </div>
      {fault && cards.length === teamSize && !cards.some((card) => card.fault) && <Fault phrase={fault} />}
      <ol class="slots">
        {cards.map((card, slot) => (
          <Slot key={slot} card={card} slot={slot} />
        ))}
        {Array.from({ length: teamSize - cards.length }, (_, i) => (
          <li key={cards.length + i}>
            <button class="slot vacant" onClick={addMembers}>
              <Icon name="add" /> Add a Pokémon
            </button>
          </li>
        ))}
      </ol>
    </aside>
  );
}
