import type { JSX } from 'preact';
import type { Fight, Odds } from '../../engine/calls';
import { Fault, Link } from '../../parts/controls';
import { Bar, Shift, Win } from '../../parts/figures';
import { Icon } from '../../parts/icon';
import { Name, Trio } from '../../parts/pokemon';
import { VersusPrompt } from '../../parts/prompts';
import { before } from '../../state/change';
import { estimates, oddsOf } from '../../state/estimates';
import { percent } from '../../words';

const triosShown = 3;

function Six({ fight, odds }: { fight: Fight; odds?: Odds }): JSX.Element {
  const earlier = before.value?.fights[fight.order - 1]?.prediction;
  return (
    <ul class="six">
      {fight.six.map((species, slot) => {
        const { brought, leads } = odds?.pokemon[slot] ?? {};
        if (brought === undefined || leads === undefined) {
          return (
            <li key={slot}>
              <Name species={species} />
            </li>
          );
        }
        return (
          <li key={slot} class={brought ? '' : 'never'} title={`Brought ${percent(brought)}, leads ${percent(leads)}`}>
            <Name species={species} />
            <b>{percent(brought)}</b>
            <Shift by={brought - (earlier?.pokemon[slot]?.brought ?? brought)} />
            <Bar outer={brought} inner={leads} label={`leads ${percent(leads)}`} />
          </li>
        );
      })}
    </ul>
  );
}

function Likeliest({ odds }: { odds: Odds }): JSX.Element {
  return (
    <div class="trios">
      <h4>Likeliest trios{odds.samples && ', estimated'}</h4>
      <ol class="likely">
        {odds.outcomes.slice(0, triosShown).map(({ names, p }, i) => (
          <li key={i}>
            <span>{percent(p)}</span> <Trio names={names} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Bring({ fight }: { fight: Fight }): JSX.Element {
  const { advice, isFinal, fault } = estimates(fight).value;
  const best = advice?.trios[0];
  const earlier = before.value && estimates(fight, before.value.setup).value.advice?.trios[0];
  return (
    <div class="bring" aria-busy={!isFinal && !fault}>
      <div>
        <h4>You bring</h4>
        {best ? <Trio names={best.trio} /> : <span class="note">{fault ? '' : 'Simulating…'}</span>}
      </div>
      {best && (
        <Win
          chance={best.win_chance}
          within={best.interval}
          shift={earlier ? best.win_chance - earlier.win_chance : 0}
        />
      )}
      {fault && <Fault phrase={fault} />}
    </div>
  );
}

export function FightRow({ fight }: { fight: Fight }): JSX.Element {
  const odds = oddsOf(fight);
  return (
    <li class="fight">
      <h3 class="fight-name">
        <span class="order">{fight.order}</span>
        <Link to={{ view: 'opponent', foe: fight.order }}>
          {fight.name} <Icon name="next" />
        </Link>
      </h3>
      {fight.six.length > 0 && <Six fight={fight} odds={odds} />}
      {odds && <Likeliest odds={odds} />}
      {fight.ready && <Bring fight={fight} />}
      <VersusPrompt fight={fight} />
    </li>
  );
}
