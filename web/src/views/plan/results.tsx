import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Proposal } from '../../engine/calls';
import { call } from '../../engine/library';
import { Fault, Panel } from '../../parts/controls';
import { tone, Win } from '../../parts/figures';
import { Gem } from '../../parts/pokemon';
import { go } from '../../state/address';
import { cup } from '../../state/cup';
import { percent } from '../../words';
import type { Search } from './search';

const titles: Record<Search['status'], string> = {
  running: 'Best so far',
  done: 'Results',
  cancelled: 'Best before you cancelled',
};

function Row({ proposal: { team, chance, interval } }: { proposal: Proposal }): JSX.Element {
  return (
    <li class="proposal">
      {interval ? (
        <Win chance={chance} within={interval} />
      ) : (
        <span class="win">
          <span class={`figure ${tone(chance)}`}>{percent(chance)}</span>
        </span>
      )}
      <ul>
        {call('cards', { cup: cup.value.id, members: team, is_team: true }).map(({ species, item }) => (
          <li key={species}>
            <Gem species={species} large /> <strong>{species}</strong> {item && <small>{item}</small>}
          </li>
        ))}
      </ul>
      <button onClick={() => go({ team, view: 'cup' })}>Adopt</button>
    </li>
  );
}

export function Results({ search: { status, state, fault } }: { search: Search }): JSX.Element {
  const first = state?.proposals[0];
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (status === 'running' || fault) place.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }, [status, fault]);
  return (
    <div ref={place} class={fault ? '' : 'results'}>
      {fault ? (
        <Fault phrase={fault} />
      ) : (
        <Panel title={titles[status]} note={state?.summary.join(' ') ?? 'Starting…'}>
          {status === 'running' && <progress aria-label="Progress" value={state?.progress ?? 0} />}
          {first && <h4>{first.interval ? 'Chance to clear' : 'Chance that all your marks come true'}</h4>}
          <ol>
            {state?.proposals.map((proposal, i) => (
              <Row key={i} proposal={proposal} />
            ))}
          </ol>
        </Panel>
      )}
    </div>
  );
}
