// The list to choose a Pokémon from: the cup's rentals, or the user's own.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Card, Member, Stats } from '../engine/calls';
import { call } from '../engine/library';
import { Choice, Dialog } from '../parts/controls';
import { Icon } from '../parts/icon';
import { Gem, Moves, statKeys, statLabels, StatRow, Types } from '../parts/pokemon';
import { cup, offer } from '../state/cup';
import { count, sentence } from '../words';

const mostRows = 300;

type Order = 'list' | 'total' | keyof Stats;
const orderLabels: Record<Order, string> = { list: 'Pokédex order', total: 'Stat total', ...statLabels };

function strength(card: Card, order: Order): number {
  return order === 'list' ? 0 : order === 'total' ? card.total : card.stats[order];
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[type=search], .offer')];
  const at = stops.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
}

function Offer({ card, taken, onPick }: { card: Card; taken: boolean; onPick: () => void }): JSX.Element {
  return (
    <button class="offer" onClick={onPick}>
      <Gem species={card.species} large />
      <span class="offer-name">
        <strong>{card.species}</strong> {card.own && <small>Lv {card.level} </small>}
        {card.nickname && <bdi class="nickname">{card.nickname}</bdi>} {taken && <span class="tag">In the team</span>}
        <Types species={card.species} />
      </span>
      <Moves moves={card.moves} />
      <StatRow pokemon={card} />
      {card.fault && <span class="offer-fault">{sentence(card.fault)}</span>}
    </button>
  );
}

interface Props {
  title: string;
  taken: string[];
  own?: Member[];
  startWithOwn?: boolean;
  onPick: (member: Member) => void;
  onClose: () => void;
}

export function Picker({ title, taken, own = [], startWithOwn = false, onPick, onClose }: Props): JSX.Element {
  const query = useSignal('');
  const order = useSignal<Order>('list');
  const showsOwn = useSignal(startWithOwn);
  const field = useRef<HTMLInputElement>(null);

  const { id } = cup.value;
  const members = showsOwn.value ? own : offer.value;
  const cards = useMemo(() => call('cards', { cup: id, members, is_team: false }), [id, members]);
  const found = call('search', { cup: id, members, query: query.value })
    .map((i) => cards[i] as Card)
    .sort((a, b) => strength(b, order.value) - strength(a, order.value));

  const pick = (card: Card): void => {
    onPick({ id: card.id, item: card.item });
    field.current?.select();
  };
  const pickFirst = (event: Event): void => {
    event.preventDefault();
    if (found[0]) pick(found[0]);
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="picker" onKeyDown={moveFocus}>
        <form class="picker-tools" onSubmit={pickFirst}>
          <label class="search">
            <Icon name="search" />
            <input
              ref={field}
              type="search"
              aria-label="Search by name, type or move"
              placeholder="Name, type or move"
              autofocus
              autocomplete="off"
              maxLength={60}
              onInput={(event) => (query.value = event.currentTarget.value)}
            />
          </label>
          <select aria-label="Sort by" onChange={(event) => (order.value = event.currentTarget.value as Order)}>
            {(['list', 'total', ...statKeys] as const).map((key) => (
              <option key={key} value={key}>
                {orderLabels[key]}
              </option>
            ))}
          </select>
          {own.length > 0 && (
            <Choice
              class="segments"
              label="Choose from"
              options={[false, true]}
              value={showsOwn.value}
              show={(isOwn) => (isOwn ? 'Your own' : 'Rentals')}
              onChange={(isOwn) => (showsOwn.value = isOwn)}
            />
          )}
        </form>
        <div class="offers">
          {found.slice(0, mostRows).map((card) => (
            <Offer key={card.id} card={card} taken={taken.includes(card.id)} onPick={() => pick(card)} />
          ))}
        </div>
        <p class="picker-foot" role="status">
          {found.length === 0 ? 'Nothing matches. Try “water ice beam”.' : `${count(found.length)} found`}
          {found.length > mostRows && `; the first ${mostRows} are shown`}
        </p>
      </div>
    </Dialog>
  );
}
