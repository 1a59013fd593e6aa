// One opponent in depth.
import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Details, Odds } from '../../engine/calls';
import { call } from '../../engine/library';
import { Link, Panel } from '../../parts/controls';
import { Bar } from '../../parts/figures';
import { Icon } from '../../parts/icon';
import { Gem, Moves, StatRow, Types } from '../../parts/pokemon';
import { FoeLinks, TeamPrompt, VersusPrompt } from '../../parts/prompts';
import { cup, fight } from '../../state/cup';
import { meeting, oddsOf } from '../../state/estimates';
import { percent } from '../../words';
import { YourTrios } from './advice';
import { Behind } from './behind';
import { Damage } from './damage';
import { HeatMap, Ranking, type Pair } from './reasons';

function Sheets({ team, odds }: { team: (Details | string)[]; odds?: Odds }): JSX.Element {
  return (
    <ul class="sheets" tabIndex={0}>
      {team.map((member, slot) => {
        const details = typeof member === 'string' ? null : member;
        const species = typeof member === 'string' ? member : member.species;
        const chances = odds?.pokemon[slot];
        return (
          <li key={slot} class="sheet-card card">
            <Gem species={species} large />
            <div>
              <strong>{species}</strong> {details && <small>Lv {details.level}</small>}
              <Types species={species} />
            </div>
            <div class="sheet-odds">
              {chances && <b>{percent(chances.brought)} brought</b>}
              {chances && <span>{percent(chances.leads)} leads</span>}
            </div>
            {chances && <Bar outer={chances.brought} inner={chances.leads} />}
            {details && <Moves moves={details.moves} />}
            {details && <StatRow pokemon={details} />}
            {details?.item && <span class="held-item">Holds {details.item}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function Sentences({ sentences }: { sentences: string[] }): JSX.Element {
  return (
    <ul class="notes">
      {sentences.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

function Depth(): JSX.Element {
  const foe = fight.value;
  const { quirks, theirs, yours, prediction } = useComputed(() => call('explain', meeting(fight.value))).value;
  const chosen = useSignal<Pair>({ theirs: 0, yours: 0 });
  const pair = { ...chosen.value, yours: Math.min(chosen.value.yours, yours.length - 1) };
  const choose = (next: Pair): Pair => (chosen.value = next);
  const odds = oddsOf(foe);
  return (
    <>
      <Sheets team={theirs.length > 0 ? theirs : foe.six} odds={odds} />
      {cup.value.mode === 'academy' && (
        <Panel title="Lent to you">
          <Sheets team={yours} />
        </Panel>
      )}
      <div class="columns">
        {foe.ready && <YourTrios fight={foe} />}
        {odds && <Behind odds={odds} />}
        {prediction?.matchups && <HeatMap reasons={prediction} pair={pair} onChoose={choose} />}
        {prediction && <Damage fight={foe} teams={{ theirs, yours }} pair={pair} onChoose={choose} />}
        {prediction?.matchups && <Ranking reasons={prediction} />}
        <Panel title="How they choose">
          <Sentences sentences={quirks} />
          {prediction?.glitches[0] && <h4>Glitches at work</h4>}
          {prediction?.glitches[0] && <Sentences sentences={prediction.glitches} />}
        </Panel>
      </div>
    </>
  );
}

export function OpponentView(): JSX.Element {
  const foe = fight.value;
  return (
    <div class="stack">
      <FoeLinks current={foe} />
      <div class="view-head">
        <h2>{foe.name}</h2>
        {foe.ready && (
          <Link class="button" to={{ view: 'practise' }}>
            <Icon name="practise" /> Practise this fight
          </Link>
        )}
      </div>
      <TeamPrompt />
      <VersusPrompt fight={foe} />
      <Depth key={foe.id} />
    </div>
  );
}
