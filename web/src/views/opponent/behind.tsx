// "They led with X: what is behind it?"
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Odds } from '../../engine/calls';
import { Choice, Panel } from '../../parts/controls';
import { Bar } from '../../parts/figures';
import { Name } from '../../parts/pokemon';
import { percent } from '../../words';

const pairsShown = 4;

/** The outcomes that fit what has been seen, with chances that add up to 1 again. */
function given({ outcomes }: Odds, lead: string, second: string | null): Odds['outcomes'] {
  const fitting = outcomes.filter(({ names }) => names[0] === lead && (!second || names.includes(second)));
  const total = fitting.reduce((sum, { p }) => sum + p, 0);
  return fitting.map(({ names, p }) => ({ names: names.slice(1).filter((name) => name !== second), p: p / total }));
}

function eachSpecies(outcomes: Odds['outcomes']): Odds['outcomes'] {
  const chances = new Map<string, number>();
  for (const { names, p } of outcomes) for (const name of names) chances.set(name, (chances.get(name) ?? 0) + p);
  // Rounding keeps a certainty, added up from its parts, from falling just short of 1.
  return [...chances].map(([name, p]) => ({ names: [name], p: Math.fround(p) })).sort((a, b) => b.p - a.p);
}

function Chances({ label, outcomes }: { label: string; outcomes: Odds['outcomes'] }): JSX.Element {
  return (
    <>
      <h4>{label}</h4>
      <ul class="chances" aria-label={label}>
        {outcomes.map(({ names, p }) => (
          <li key={names.join()}>
            <span class="names">
              {names.map((species) => (
                <Name key={species} species={species} />
              ))}
            </span>
            <Bar outer={p} />
            <b>{percent(p)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Behind({ odds }: { odds: Odds }): JSX.Element {
  const seen = useSignal<{ lead?: string; second?: string | null }>({});
  const leads = odds.pokemon.filter((each) => each.leads > 0).sort((a, b) => b.leads - a.leads);
  const lead = (leads.find(({ species }) => species === seen.value.lead) ?? leads[0])?.species ?? '';
  const behind = eachSpecies(given(odds, lead, null));
  const seconds = behind.flatMap(({ names }) => names);
  const second = seconds.find((species) => species === seen.value.second) ?? null;
  return (
    <Panel title="What is behind the lead?">
      <h4>They led with</h4>
      <Choice
        label="They led with"
        options={leads.map(({ species }) => species)}
        value={lead}
        show={(species) => <Name species={species} />}
        onChange={(species) => (seen.value = { lead: species })}
      />
      <h4>And then showed</h4>
      <Choice
        label="And then showed"
        options={[null, ...seconds]}
        value={second}
        show={(species) => (species ? <Name species={species} /> : 'Nothing yet')}
        onChange={(species) => (seen.value = { lead, second: species })}
      />
      {second ? (
        <Chances label="The last one" outcomes={given(odds, lead, second)} />
      ) : (
        <>
          <Chances label="In the back" outcomes={behind} />
          <Chances label="Likeliest pairs" outcomes={given(odds, lead, null).slice(0, pairsShown)} />
        </>
      )}
    </Panel>
  );
}
