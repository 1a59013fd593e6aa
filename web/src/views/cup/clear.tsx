import type { JSX } from 'preact';
import { tone } from '../../parts/figures';
import { overview } from '../../state/cup';
import { route } from '../../state/estimates';
import { interval, sampled } from '../../words';

export function ClearChance(): JSX.Element | null {
  if (!overview.value.fights.every(({ ready }) => ready)) return null;
  const found = route.value;
  return (
    <p class="clear" aria-busy={found ? !found.isFinal : undefined}>
      <span class="note">
        <strong>Chance to clear, with no continue</strong>
        {found ? `${interval(found.interval)} against the model` : 'Simulating…'}
      </span>
      <span class={`figure ${found ? tone(found.clear_chance) : 'note'}`}>
        {found ? sampled(found.clear_chance) : '–'}
      </span>
    </p>
  );
}
