// Steer and plan.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Wish } from '../../engine/calls';
import { call } from '../../engine/library';
import { Choice, Panel } from '../../parts/controls';
import { Icon } from '../../parts/icon';
import { Name } from '../../parts/pokemon';
import { cup, overview } from '../../state/cup';
import { ownPokemon } from '../../team/import';
import { Picker } from '../../team/picker';
import { Results } from './results';
import { aim, banned, cancel, lockable, locked, mixesOwn, search, seconds, start, wishes, type Aim } from './search';

const aims: Record<Aim, { title: string; note: string }> = {
  plan: {
    title: 'Clear the cup',
    note: 'The six rentals and their berries with the best chance of winning every fight, against a modelled opponent.',
  },
  steer: {
    title: 'Steer their picks',
    note: 'The strongest six that make opponents leave out, bring or lead with what you mark. Exact, with no model.',
  },
};
const wishLabels: Record<Wish, string> = { avoid: 'Avoid', want: 'Want', lead: 'Lead' };

function toggled(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

function Locks(): JSX.Element {
  return (
    <div class="chips" role="group" aria-label="Lock">
      {lockable.value.map(({ id, species }, slot) => (
        <label key={slot} class="chip">
          <input
            type="checkbox"
            checked={locked.value.includes(id)}
            onChange={() => (locked.value = toggled(locked.value, id))}
          />
          <Name species={species} />
          {locked.value.includes(id) && <Icon name="lock" />}
        </label>
      ))}
      {lockable.value.length === 0 && <span class="note">Add rentals to your team to lock them here.</span>}
    </div>
  );
}

function Bans(): JSX.Element {
  const isPicking = useSignal(false);
  const members = banned.value.map((id) => ({ id, item: null }));
  const toggle = (id: string): void => {
    banned.value = toggled(banned.value, id);
    isPicking.value = false;
  };
  return (
    <div class="chips">
      {call('cards', { cup: cup.value.id, members, is_team: false }).map(({ id, species }) => (
        <button key={id} class="chip" aria-label={`Allow ${species} again`} onClick={() => toggle(id)}>
          <Name species={species} /> <Icon name="close" />
        </button>
      ))}
      <button class="chip" onClick={() => (isPicking.value = true)}>
        <Icon name="add" /> Rule one out
      </button>
      {isPicking.value && (
        <Picker
          title="Rule out a rental"
          taken={[]}
          onPick={({ id }) => toggle(id)}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </div>
  );
}

function Wishes(): JSX.Element {
  const brush = useSignal<Wish>('avoid');
  const mark = (key: string): void => {
    wishes.value = { ...wishes.value, [key]: wishes.value[key] === brush.value ? undefined : brush.value };
  };
  return (
    <Panel title="Mark their Pokémon">
      <Choice
        class="segments brush"
        label="Mark as"
        options={['avoid', 'want', 'lead'] as const}
        value={brush.value}
        show={(wish) => wishLabels[wish]}
        onChange={(wish) => (brush.value = wish)}
      />
      {overview.value.fights.map(({ id, name, six }) => (
        <div key={id} class="wishes" role="group" aria-label={name}>
          <strong>{name}</strong>
          <div class="chips">
            {six.map((species) => {
              const wish = wishes.value[`${id}:${species}`];
              return (
                <button
                  key={species}
                  class="chip"
                  data-wish={wish}
                  aria-pressed={!!wish}
                  onClick={() => mark(`${id}:${species}`)}
                >
                  <Name species={species} /> {wish && <em>{wishLabels[wish]}</em>}
                </button>
              );
            })}
          </div>
        </div>
      ))}
    </Panel>
  );
}

function Launch(): JSX.Element {
  const isRunning = search.value?.status === 'running';
  return (
    <div class="row">
      <button class={isRunning ? 'launch' : 'launch primary'} onClick={isRunning ? cancel : () => void start()}>
        {isRunning ? 'Cancel' : 'Find teams'}
      </button>
      <Choice
        class="segments"
        label="Time to spend"
        options={[10, 30, 120]}
        value={seconds.value}
        show={(time) => `${time} s`}
        onChange={(time) => (seconds.value = time)}
      />
    </div>
  );
}

export function PlanView(): JSX.Element {
  if (cup.value.rental_pool === null) {
    return (
      <div class="prompt">
        <div>
          <h2>Nothing to choose here</h2>
          <p>In {cup.value.name}, the game hands you your team.</p>
        </div>
      </div>
    );
  }
  return (
    <div class="stack">
      <h2 class="unseen">Find a team</h2>
      <Choice
        class="aims"
        label="Aim"
        options={['plan', 'steer'] as const}
        value={aim.value}
        show={(each) => (
          <>
            <span class="figure">{aims[each].title}</span> <span class="note">{aims[each].note}</span>
          </>
        )}
        onChange={(each) => (aim.value = each)}
      />
      {aim.value === 'steer' && <Wishes />}
      <Panel title="Your terms">
        <h4>Lock into the team</h4>
        <Locks />
        <h4>Never rent</h4>
        <Bans />
        {aim.value === 'plan' && ownPokemon.value.length > 0 && (
          <label class="row">
            <input type="checkbox" checked={mixesOwn.value} onChange={() => (mixesOwn.value = !mixesOwn.value)} />
            Choose among the {ownPokemon.value.length} Pokémon of your file too
          </label>
        )}
        <Launch />
      </Panel>
      {search.value && <Results search={search.value} />}
    </div>
  );
}
