// The numbers that the opponent chooses by.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Reasons } from '../../engine/calls';
import { Panel } from '../../parts/controls';
import { Gem, Name } from '../../parts/pokemon';
import { count, percent } from '../../words';

const triosShown = 5;

/** A slot of each team. */
export interface Pair {
  theirs: number;
  yours: number;
}

interface PairProps {
  reasons: Reasons;
  pair: Pair;
  onChoose: (pair: Pair) => void;
}

function millions(value: number): string {
  return (value / 1e6).toFixed(1).replace('-', '−');
}

export function HeatMap({ reasons, pair, onChoose }: PairProps): JSX.Element {
  const reach = Math.max(1, ...(reasons.matchups?.flat() ?? []).map(Math.abs));
  return (
    <Panel
      title="Matchups, as they rate them"
      note="In millions, with theirs in rows and yours in columns. Choose a cell to see its damage."
    >
      <div class="scrolls">
        <table class="heat">
          <thead>
            <tr>
              <td />
              {reasons.player.map((species) => (
                <th key={species} scope="col" title={species}>
                  <Gem species={species} />
                  {species}
                </th>
              ))}
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {reasons.pokemon.map(({ species }, theirs) => (
              <tr key={theirs}>
                <th scope="row">
                  <Name species={species} />
                </th>
                {reasons.matchups?.[theirs]?.map((value, yours) => (
                  <td key={yours}>
                    <button
                      class={value > 0 ? 'theirs' : 'yours'}
                      style={{ '--heat': Math.abs(value) / reach }}
                      title={`${species} against ${reasons.player[yours] ?? ''}: ${count(value)}`}
                      aria-pressed={pair.theirs === theirs && pair.yours === yours}
                      onClick={() => onChoose({ theirs, yours })}
                    >
                      {millions(value)}
                    </button>
                  </td>
                ))}
                <td title={count(reasons.totals?.[theirs] ?? 0)}>{millions(reasons.totals?.[theirs] ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="legend">
        <span>
          <span class="swatch theirs" /> Favours them
        </span>
        <span>
          <span class="swatch yours" /> Favours you
        </span>
      </p>
    </Panel>
  );
}

export function Ranking({ reasons: { ranking, pokemon } }: { reasons: Reasons }): JSX.Element {
  const showsAll = useSignal(false);
  const rows = ranking.map((trio, i) => ({ ...trio, rank: i + 1 }));
  const notable = rows.filter(({ rank, p, overflows }) => rank <= triosShown || p > 0 || overflows);
  const note = rows.some(({ overflows }) => overflows)
    ? 'A marked score overflowed the game’s 32 bits, which moves that trio in the ranking.'
    : 'No score overflows against this team.';
  return (
    <Panel title="Their ranking of trios" note={note}>
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Trio</th>
            <th scope="col" class="number">
              Score
            </th>
            <th scope="col" class="number">
              Chance
            </th>
          </tr>
        </thead>
        <tbody>
          {(showsAll.value ? rows : notable).map(({ rank, trio, sum, score, overflows, p }) => (
            <tr key={rank} class={overflows ? 'overflowed' : ''}>
              <td>{rank}</td>
              <th scope="row">
                <span class="names">
                  {trio.map((slot) => (
                    <Name key={slot} species={pokemon[slot]?.species ?? ''} />
                  ))}
                </span>
                {overflows && <small class="bad">Overflow: its sum was {count(sum)}</small>}
              </th>
              <td class="number">{count(score)}</td>
              <td class="number">{percent(p, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {notable.length < rows.length && (
        <button class="quiet more" onClick={() => (showsAll.value = !showsAll.value)}>
          {showsAll.value ? 'Show fewer' : `Show all ${rows.length}`}
        </button>
      )}
    </Panel>
  );
}
