// What a view shows until it has what it needs.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Fight, Member } from '../engine/calls';
import { go } from '../state/address';
import { cup, overview, setup, team, teamSize } from '../state/cup';
import { addMembers, fillWithStrongest } from '../team/panel';
import { Picker } from '../team/picker';
import { sentence } from '../words';
import { Fault, Link } from './controls';

export function TeamPrompt(): JSX.Element | null {
  const { fault } = overview.value;
  if (!fault) return null;
  if (team.value.length === teamSize || team.value.some((card) => card.fault)) {
    return (
      <div class="prompt">
        <div>
          <h3>This cup refuses your team</h3>
          <p>{sentence(fault)}</p>
        </div>
      </div>
    );
  }
  const hasRentals = cup.value.rental_pool !== null;
  return (
    <div class="prompt">
      <div>
        <h3>{team.value.length > 0 ? `${teamSize - team.value.length} more to choose` : 'Start with your six'}</h3>
        <p>
          {hasRentals
            ? 'Opponents pick their three by looking at your six. See what they will bring.'
            : 'Enter the six that the game has handed you.'}
        </p>
      </div>
      <div class="row">
        <button class="primary" onClick={addMembers}>
          Choose Pokémon
        </button>
        {hasRentals && <button onClick={fillWithStrongest}>Fill with the strongest</button>}
        {hasRentals && (
          <Link class="button" to={{ view: 'plan' }}>
            Find one for me
          </Link>
        )}
      </div>
    </div>
  );
}

/** In the Challenge Cup an opponent's six are random, so the user enters what the game shows. */
export function VersusPrompt({ fight }: { fight: Fight }): JSX.Element | null {
  const isPicking = useSignal(false);
  if (!fight.template) return null;
  const { versus } = setup.value;
  const shown = versus[fight.order] ?? [];
  const show = (ids: string[]): void => go({ versus: { ...versus, [fight.order]: ids } });
  const add = ({ id }: Member): void => {
    show([...shown, id]);
    isPicking.value = shown.length + 1 < teamSize;
  };
  return (
    <div class="versus stack">
      <div class="row">
        {shown.length < teamSize && <button onClick={() => (isPicking.value = true)}>Enter their six</button>}
        {shown.length > 0 && <button onClick={() => show([])}>Clear their six</button>}
        {!fight.ready && <span class="note">A random team, picked for the types {fight.template}.</span>}
      </div>
      {fight.fault && <Fault phrase={fight.fault} />}
      {isPicking.value && shown.length < teamSize && (
        <Picker
          title={`${fight.name}: Pokémon ${shown.length + 1} of ${teamSize}, in the order shown`}
          taken={shown}
          onPick={add}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </div>
  );
}

export function FoeLinks({ current }: { current: Fight }): JSX.Element {
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    row.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current.order]);
  return (
    <nav ref={row} class="foes" aria-label="Opponents">
      {overview.value.fights.map(({ name, order }) => (
        <Link key={order} class="chip" to={{ foe: order }} current={order === current.order}>
          <small>{order}</small> {name.replace(/^.* (?=\p{L})/u, '')}
        </Link>
      ))}
    </nav>
  );
}
