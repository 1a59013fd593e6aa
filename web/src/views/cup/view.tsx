// The whole cup at a glance.
import type { JSX } from 'preact';
import { Bar } from '../../parts/figures';
import { TeamPrompt } from '../../parts/prompts';
import { cup, overview } from '../../state/cup';
import { sentence } from '../../words';
import { LastChange } from './change';
import { ClearChance } from './clear';
import { FightRow } from './fight';

export function CupView(): JSX.Element {
  const { fault, fights } = overview.value;
  return (
    <div class="stack">
      <div class="view-head">
        <div>
          <h2>{cup.value.name}</h2>
          <p class="note">{sentence(cup.value.rules.join(' · '))}</p>
        </div>
        <ClearChance />
      </div>
      <TeamPrompt />
      <LastChange />
      {!fault && (
        <p class="legend">
          <span>
            <Bar outer={1} /> Chance to be brought
          </span>
          <span>
            <Bar inner={1} /> and to lead
          </span>
          <span>Leads are in bold. Win chances are against a modelled opponent, with 95% intervals.</span>
        </p>
      )}
      <ol class="fights card">
        {fights.map((fight) => (
          <FightRow key={fight.id} fight={fight} />
        ))}
      </ol>
    </div>
  );
}
