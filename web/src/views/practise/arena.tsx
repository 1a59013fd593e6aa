import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Battle, Option, Seen, SeenSide } from '../../engine/calls';
import { tone } from '../../parts/figures';
import { Icon } from '../../parts/icon';
import { colours, Gem, Name, statLabels, Types } from '../../parts/pokemon';

const showsHint = signal(false);

const verdicts: Record<string, string> = { p1_won: 'You won', p2_won: 'You lost', tie: 'A tie' };
const stageLabels: Record<string, string> = statLabels;

function conditions(side: SeenSide): string[] {
  const { stages, volatiles } = side.active;
  return [
    ...Object.entries(stages).flatMap(([stat, by]) =>
      by ? `${stageLabels[stat] ?? stat} ${by > 0 ? '+' : '−'}${Math.abs(by)}` : [],
    ),
    ...Object.keys(volatiles),
    ...(['reflect', 'light_screen', 'safeguard', 'spikes'] as const).filter((key) => side[key]),
  ].map((label) => label.replaceAll('_', ' '));
}

function Corner({ side, name }: { side: SeenSide; name: string }): JSX.Element {
  const active = side.party[side.active.member - 1] as Seen;
  const share = active.hp / active.max_hp;
  return (
    <section class="corner" aria-label={name}>
      <h3 class="eyebrow">{name}</h3>
      <Gem species={active.species} large />
      <div>
        <strong>{active.species}</strong> <small>Lv {active.level}</small>
        <Types species={active.species} />
      </div>
      <span class="health">
        <span class="figure">{active.hp}</span> <small>/ {active.max_hp}</small>
      </span>
      <span class={`bar ${tone(share + 0.3)}`} style={{ '--inner': share }} />
      <div class="row">
        {active.status && <span class="tag bad status">{active.status}</span>}
        {conditions(side).map((label) => (
          <span key={label} class="tag">
            {label}
          </span>
        ))}
        <span class="bench names">
          {side.party.map(({ species, hp }) =>
            species === active.species ? null : hp > 0 ? (
              <Name key={species} species={species} />
            ) : (
              <s key={species}>{species}</s>
            ),
          )}
          {side.party.length < side.party_size && <span>{side.party_size - side.party.length} unseen</span>}
        </span>
      </div>
    </section>
  );
}

function OptionLabel({ option: { move, pp, member }, own }: { option: Option; own: SeenSide }): JSX.Element {
  const incoming = member === undefined ? undefined : own.party[member];
  if (incoming) {
    return (
      <>
        <span>
          <span class="unseen">Switch to </span>
          <Name species={incoming.species} />
        </span>
        <small>
          Switch · {incoming.hp}/{incoming.max_hp} <span class="status">{incoming.status}</span>
        </small>
      </>
    );
  }
  return (
    <>
      <span>{move?.name ?? 'Carry on'}</span>{' '}
      <small>{move ? `${move.type} · ${pp ?? 0} PP` : 'No move can be chosen'}</small>
    </>
  );
}

function Log({ battle: { log, names } }: { battle: Battle }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [log.length]);
  const kind = (line: string): string =>
    line.startsWith('Turn ') ? 'eyebrow' : line.startsWith(names[1]) ? 'theirs' : 'yours';
  return (
    <div ref={box} class="log card" role="log" aria-label="Battle log" tabIndex={0}>
      {log.map((line, i) => (
        <p key={i} class={kind(line)}>
          {line}
        </p>
      ))}
    </div>
  );
}

interface Props {
  battle: Battle;
  onChoose: (choice: string) => void;
  onUndo?: () => void;
}

export function Arena({ battle, onChoose, onUndo }: Props): JSX.Element {
  const { view, menu, hint, names } = battle;
  return (
    <div class="arena">
      <div class="panel">
        <Corner side={view.foe} name={names[1]} />
        <Corner side={view.own} name="You" />
        {menu.length === 0 && (
          <p class={`verdict figure ${view.phase === 'p1_won' ? 'good' : 'bad'}`} role="status">
            {verdicts[view.phase]}
          </p>
        )}
        {/* Keyed by place, so that the focus stays in the menu when its options change. */}
        <div class="menu" role="group" aria-label="Your choices">
          {menu.map((option, place) => (
            <button
              key={place}
              class={option.move ? 'attack' : ''}
              style={option.move && colours(option.move.type)}
              onClick={() => onChoose(option.choice)}
            >
              <OptionLabel option={option} own={view.own} />
              {showsHint.value && option.choice === hint && <span class="tag">Hint</span>}
            </button>
          ))}
        </div>
        <div class="row">
          <label class="chip">
            <input type="checkbox" checked={showsHint.value} onChange={() => (showsHint.value = !showsHint.value)} />
            <Icon name="practise" /> Show a hint
          </label>
          {view.weather !== 'none' && <span class="tag fair">{view.weather}</span>}
          <button class="quiet take-back" disabled={!onUndo} onClick={onUndo}>
            <Icon name="undo" /> Take back
          </button>
        </div>
      </div>
      <Log battle={battle} />
    </div>
  );
}
