import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Address } from '../engine/calls';
import { go, linkTo } from '../state/address';
import { sentence } from '../words';
import { Icon, type IconName } from './icon';

interface LinkProps {
  to: Partial<Address>;
  current?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, current, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  // The address matters only for opening a new tab or copying, so it is not written on every change of team.
  const aim = ({ currentTarget }: Event): void => {
    (currentTarget as HTMLAnchorElement).href = linkTo(to);
  };
  const events = { onClick: follow, onPointerEnter: aim, onPointerDown: aim, onFocus: aim };
  return <a href="#" aria-current={current ? 'page' : undefined} {...events} {...rest} />;
}

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }): JSX.Element {
  return (
    <button class="quiet square" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

export function CopyButton({ icon, label, text }: { icon: IconName; label: string; text: () => string }): JSX.Element {
  const outcome = useSignal<string | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      outcome.value = 'Copied';
    } catch {
      outcome.value = 'The browser refused to copy';
    }
    setTimeout(() => (outcome.value = null), 2000);
  };
  return (
    <button onClick={() => void copy()}>
      <Icon name={outcome.value === 'Copied' ? 'check' : icon} />
      <span class="label" aria-live="polite">
        {outcome.value ?? label}
      </span>
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  show: (option: Value) => ComponentChildren;
  onChange: (option: Value) => void;
  class?: string;
}

/** One of a few, as a row of radio buttons. */
export function Choice<Value>({ label, options, value, show, onChange, ...rest }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class={rest.class ?? 'chips'} role="radiogroup" aria-label={label}>
      {options.map((option, i) => (
        <label key={i} class="chip">
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {show(option)}
        </label>
      ))}
    </div>
  );
}

// showModal() would make the page inert, and restyling all of it on closing takes longer than redrawing a cup.
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    veil.current?.showPopover();
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') props.onClose();
    };
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      requestAnimationFrame(() => {
        if (document.activeElement === document.body) opener.focus({ preventScroll: true });
      });
    };
  }, []);
  const closeIfOutside = ({ target }: MouseEvent): void => {
    if (target === veil.current) props.onClose();
  };
  // The two empty stops keep the keyboard inside.
  const wrapTo = (end: number) => () =>
    [...(veil.current?.querySelectorAll<HTMLElement>('button:enabled, input, select, textarea') ?? [])]
      .at(end)
      ?.focus();
  return (
    <div ref={veil} class="veil" popover="manual" onMouseDown={closeIfOutside}>
      <span tabIndex={0} onFocus={wrapTo(-1)} />
      <div class="dialog" role="dialog" aria-modal aria-label={props.title}>
        <div class="dialog-head">
          <h2>{props.title}</h2>
          <IconButton icon="close" label="Close" onClick={props.onClose} />
        </div>
        {props.children}
      </div>
      <span tabIndex={0} onFocus={wrapTo(0)} />
    </div>
  );
}

export function Fault({ phrase }: { phrase: string }): JSX.Element {
  return (
    <p class="fault" role="alert">
      <Icon name="warning" />
      <span>{sentence(phrase)}</span>
    </p>
  );
}

interface PanelProps {
  title: string;
  note?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, note, children, ...rest }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${rest.class ?? ''}`} aria-label={title}>
      <h3>{title}</h3>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}
