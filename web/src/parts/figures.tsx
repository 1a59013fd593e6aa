import type { JSX } from 'preact';
import type { Interval } from '../engine/calls';
import { interval, sampled } from '../words';

/** `inner` is a part of `outer`. Both are shares of the whole bar. `label` says what no text beside it does. */
export function Bar({ outer = 0, inner = 0, label }: { outer?: number; inner?: number; label?: string }): JSX.Element {
  const style = { '--outer': Math.min(outer, 1), '--inner': Math.min(inner, 1) };
  return <span class="bar" style={style} role={label ? 'img' : undefined} aria-label={label} />;
}

/** How far a chance has moved, in points. */
export function Shift({ by, isGain }: { by: number; isGain?: boolean }): JSX.Element | null {
  const points = Math.round(100 * by);
  if (!points) return null;
  return (
    <span class={`shift ${isGain ? (by > 0 ? 'good' : 'bad') : 'fair'}`}>
      {points > 0 ? '+' : '−'}
      {Math.abs(points)}
    </span>
  );
}

export function tone(chance: number): string {
  return chance >= 0.8 ? 'good' : chance >= 0.5 ? 'fair' : 'bad';
}

export function Win(props: { chance: number; within: Interval; shift?: number }): JSX.Element {
  return (
    <span class="win">
      <span>
        <Shift by={props.shift ?? 0} isGain />{' '}
        <span class={`figure ${tone(props.chance)}`}>{sampled(props.chance)}</span>
      </span>
      <small title="95% interval">{interval(props.within)}</small>
    </span>
  );
}
