// The route sheet: all that a player needs beside the console, on one page.
import type { JSX } from 'preact';
import type { Fight } from '../../engine/calls';
import { CopyButton } from '../../parts/controls';
import { Win } from '../../parts/figures';
import { Icon } from '../../parts/icon';
import { Gem, Moves, Name, Trio } from '../../parts/pokemon';
import { TeamPrompt } from '../../parts/prompts';
import { cup, overview, team } from '../../state/cup';
import { estimates, oddsOf, route } from '../../state/estimates';
import { percent } from '../../words';
import { ClearChance } from '../cup/clear';

const leadsShown = 3;

function Leg({ fight }: { fight: Fight }): JSX.Element {
  const { advice, isFinal } = estimates(fight).value;
  const best = advice?.trios[0];
  const leads = (oddsOf(fight)?.pokemon ?? []).filter((each) => each.leads > 0).sort((a, b) => b.leads - a.leads);
  return (
    <tr aria-busy={fight.ready && !isFinal}>
      <th scope="row">
        <span class="order">{fight.order}</span> {fight.name}
      </th>
      <td class="sheet-bring">
        {best ? (
          <Trio names={best.trio} />
        ) : (
          <small>{fight.ready ? 'Simulating…' : 'Enter their six in the cup view.'}</small>
        )}
      </td>
      <td class="sheet-leads">
        {leads.slice(0, leadsShown).map(({ species, leads }) => (
          <p key={species}>
            <small>{percent(leads)}</small> <Name species={species} />
            <strong>{isFinal && advice?.openings.find(({ lead }) => lead === species)?.best}</strong>
          </p>
        ))}
      </td>
      <td class="sheet-win">{best && <Win chance={best.win_chance} within={best.interval} />}</td>
    </tr>
  );
}

function Six(): JSX.Element {
  return (
    <ul class="sheet-team">
      {team.value.map(({ species, nickname, item, moves }) => (
        <li key={species}>
          <Gem species={species} large />
          <div>
            <strong>{species}</strong> <bdi class="nickname">{nickname}</bdi> <small>{item}</small>
            <Moves moves={moves} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function SheetView(): JSX.Element {
  if (overview.value.fault) return <TeamPrompt />;
  const found = route.value;
  return (
    <div class="stack">
      <div class="row sheet-tools">
        <button onClick={() => print()}>
          <Icon name="print" /> Print
        </button>
        {found && <CopyButton icon="copy" label="Copy as Markdown" text={() => found.markdown} />}
      </div>
      <article class="sheet card stack">
        <div class="view-head">
          <h2>{cup.value.name}</h2>
          <ClearChance />
        </div>
        {cup.value.mode !== 'academy' && <Six />}
        <table>
          <thead>
            <tr>
              <th scope="col">Opponent</th>
              <th scope="col">Bring, lead first</th>
              <th scope="col">Their lead, and your first move</th>
              <th scope="col" class="number">
                Win
              </th>
            </tr>
          </thead>
          <tbody>
            {overview.value.fights.map((fight) => (
              <Leg key={fight.id} fight={fight} />
            ))}
          </tbody>
        </table>
        <p class="note">Win chances are against a model, not the game’s own AI. Ranges are 95% intervals.</p>
      </article>
    </div>
  );
}
