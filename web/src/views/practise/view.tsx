// A battle against the modelled opponent.
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Bout, Fight } from '../../engine/calls';
import { call } from '../../engine/library';
import { Fault, Panel } from '../../parts/controls';
import { Gem, Moves, Types } from '../../parts/pokemon';
import { FoeLinks, TeamPrompt, VersusPrompt } from '../../parts/prompts';
import { cup, fight, team } from '../../state/cup';
import { estimates, meeting } from '../../state/estimates';
import { messageOf } from '../../words';
import { Arena } from './arena';

const trioSize = 3;

/** It outlasts a look at another view, but not a change of team or opponent. */
const current = signal<{ against: string; bout: Bout } | null>(null);

function newBout(slots: number[]): Bout {
  return { slots, seed: Math.floor(Math.random() * 2 ** 32), choices: [] };
}

function TrioChoice({ foe, onStart }: { foe: Fight; onStart: (bout: Bout) => void }): JSX.Element {
  const chosen = useSignal<number[] | null>(null);
  const fault = useSignal<string | null>(null);
  const members = cup.value.mode === 'academy' ? call('explain', meeting(foe)).yours : team.value;
  const slots = chosen.value ?? estimates(foe).value.advice?.trios[0]?.slots ?? [];
  const toggle = (slot: number): void => {
    chosen.value = slots.includes(slot)
      ? slots.filter((other) => other !== slot)
      : [...slots.slice(0, trioSize - 1), slot];
  };
  const start = (): void => {
    const bout = newBout(slots);
    try {
      call('practise', { ...meeting(foe), ...bout });
      onStart(bout);
    } catch (error) {
      fault.value = messageOf(error);
    }
  };
  return (
    <Panel
      title="Choose your three"
      note="The first that you choose leads. The best trio found is marked to begin with."
    >
      <div class="sheets">
        {members.map(({ species, moves }, slot) => {
          const place = slots.indexOf(slot);
          return (
            <button key={slot} class="sheet-card entrant" aria-pressed={place >= 0} onClick={() => toggle(slot)}>
              <Gem species={species} large />
              <span>
                <strong>{species}</strong>
                <Types species={species} />
              </span>
              <span class={place < 0 ? '' : 'tag'}>{['Lead', 'Second', 'Third'][place]}</span>
              <Moves moves={moves} />
            </button>
          );
        })}
      </div>
      {fault.value && <Fault phrase={fault.value} />}
      <div class="row">
        <button class="launch primary" disabled={slots.length < Math.min(trioSize, members.length)} onClick={start}>
          Start the battle
        </button>
        <span class="note">They pick their three as the game does, and then play as the model does.</span>
      </div>
    </Panel>
  );
}

export function PractiseView(): JSX.Element {
  const foe = fight.value;
  const against = JSON.stringify(meeting(foe));
  const bout = current.value?.against === against ? current.value.bout : null;
  const set = (next: Bout): void => {
    current.value = { against, bout: next };
  };
  return (
    <div class="stack">
      {!bout && <FoeLinks current={foe} />}
      <div class="view-head">
        <h2>Practise against {foe.name}</h2>
        {bout && (
          <div class="row">
            <button onClick={() => set(newBout(bout.slots))}>New battle</button>
            <button onClick={() => (current.value = null)}>Change trio</button>
          </div>
        )}
      </div>
      <TeamPrompt />
      {!foe.ready && <VersusPrompt fight={foe} />}
      {foe.ready && !bout && <TrioChoice key={against} foe={foe} onStart={set} />}
      {bout && (
        <Arena
          battle={call('practise', { ...meeting(foe), ...bout })}
          onChoose={(choice) => set({ ...bout, choices: [...bout.choices, choice] })}
          onUndo={bout.choices.length > 0 ? () => set({ ...bout, choices: bout.choices.slice(0, -1) }) : undefined}
        />
      )}
    </div>
  );
}
