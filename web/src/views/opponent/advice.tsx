// Which three to bring, and how to begin.
import type { JSX } from 'preact';
import type { Advice, Fight } from '../../engine/calls';
import { Fault, Panel } from '../../parts/controls';
import { Win } from '../../parts/figures';
import { Name, Trio } from '../../parts/pokemon';
import { estimates } from '../../state/estimates';
import { count, sampled } from '../../words';

const triosShown = 3;
const threatsShown = 2;

function Tips({ advice: { openings, threats } }: { advice: Advice }): JSX.Element {
  return (
    <div class="tips">
      {openings.length > 0 && (
        <div>
          <h4>First move, if they lead</h4>
          {openings.map(({ lead, best }) => (
            <p key={lead}>
              <Name species={lead} /> <strong>{best}</strong>
            </p>
          ))}
        </div>
      )}
      <div>
        <h4>Main threats</h4>
        {threats.slice(0, threatsShown).map(({ species, win_chance_if_brought }) => (
          <p key={species}>
            <Name species={species} /> <small>you win {sampled(win_chance_if_brought)}</small>
          </p>
        ))}
      </div>
    </div>
  );
}

export function YourTrios({ fight }: { fight: Fight }): JSX.Element {
  const { advice, isFinal, fault } = estimates(fight).value;
  const note = advice
    ? `Win chances against a modelled opponent, from ${count(advice.battles)} battles. The lead is in bold.`
    : 'Simulating…';
  return (
    <Panel title="Which three to bring" note={!fault && note}>
      {fault && <Fault phrase={fault} />}
      <ol class="picks">
        {advice?.trios.slice(0, triosShown).map(({ trio, win_chance, interval, flawless_chance }) => (
          <li key={trio.join()} class="bring" aria-busy={!isFinal}>
            <div>
              <Trio names={trio} />
              <small>{sampled(flawless_chance)} with nobody fainted</small>
            </div>
            <Win chance={win_chance} within={interval} />
          </li>
        ))}
      </ol>
      {advice && isFinal && <Tips advice={advice} />}
    </Panel>
  );
}
