// Damage ranges between one of the user's Pokémon and one of the opponent's, both ways.
import type { JSX } from 'preact';
import type { DamageReport, Details, Fight } from '../../engine/calls';
import { Fault, Panel } from '../../parts/controls';
import { Bar } from '../../parts/figures';
import { MoveName } from '../../parts/pokemon';
import { meeting } from '../../state/estimates';
import { useReply } from '../../state/reply';
import { percent } from '../../words';
import type { Pair } from './reasons';

const likely = 0.5;

function range(...ends: number[]): string {
  return [...new Set(ends.map(Math.round))].join('–');
}

/** The first number of uses that can knock out, and the first that probably does. */
function knockouts({ knockout }: DamageReport): string {
  const uses = new Set([knockout.findIndex((p) => p >= 0.01), knockout.findIndex((p) => p >= likely)]);
  return [...uses].flatMap((i) => (i < 0 ? [] : `${percent(knockout[i] ?? 0)} in ${i + 1}`)).join(', ') || '–';
}

function Moves({ attacker, reports }: { attacker?: Details; reports: DamageReport[] }): JSX.Element {
  return (
    <table class="damage">
      <thead>
        <tr>
          <th scope="col">{attacker?.species}</th>
          <th scope="col">Damage</th>
          <th scope="col" class="number">
            Knock-out
          </th>
        </tr>
      </thead>
      <tbody>
        {reports.map((report) => {
          const { move, normal } = report;
          return (
            <tr key={move}>
              <th scope="row">
                <MoveName move={attacker?.moves.find(({ name }) => name === move) ?? { name: move, type: '???' }} />
              </th>
              <td>
                {normal ? range(normal.least, normal.greatest) : 'No effect'}{' '}
                {normal && <small>{range(100 * normal.least_share, 100 * normal.greatest_share)}%</small>}
                {normal && <Bar outer={normal.greatest_share} inner={normal.least_share} />}
              </td>
              <td class="knockout">{knockouts(report)}</td>
            </tr>
          );
        })}
        {reports.length === 0 && (
          <tr>
            <td colSpan={3} class="note">
              No move with damage of its own.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

interface Props {
  fight: Fight;
  teams: Record<keyof Pair, Details[]>;
  pair: Pair;
  onChoose: (pair: Pair) => void;
}

export function Damage({ fight, teams, pair, onChoose }: Props): JSX.Element {
  const { value, fault, isStale } = useReply('damage', { ...meeting(fight), ...pair });
  const yours = teams.yours[pair.yours];
  const theirs = teams.theirs[pair.theirs];
  const choice = (side: keyof Pair, label: string): JSX.Element => (
    <select
      aria-label={label}
      value={pair[side]}
      onChange={(event) => onChoose({ ...pair, [side]: event.currentTarget.selectedIndex })}
    >
      {teams[side].map(({ species }, slot) => (
        <option key={slot} value={slot}>
          {species}
        </option>
      ))}
    </select>
  );
  return (
    <Panel
      title="Damage both ways"
      note="Ranges without a critical hit. Knock-outs count misses, critical hits and items."
    >
      <div class="row">
        {choice('yours', 'Your Pokémon')} against {choice('theirs', 'Their Pokémon')}
        <small>
          Speed {yours?.stats.spe} to {theirs?.stats.spe}
        </small>
      </div>
      {fault && <Fault phrase={fault} />}
      <div class="stack" aria-busy={isStale}>
        {value && <Moves attacker={yours} reports={value[0]} />}
        {value && <Moves attacker={theirs} reports={value[1]} />}
      </div>
    </Panel>
  );
}
