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
  return <a href={linkTo(to)} aria-current={current ? 'page' : undefined} onClick={follow} {...rest} />;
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

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // gives the focus back
  }, []);
  const closed = (): void => {
    if (dialog.current?.isConnected) props.onClose();
  };
  return (
    <dialog ref={dialog} aria-label={props.title} closedby="any" onClose={closed}>
      <div class="dialog-head">
        <h2>{props.title}</h2>
        <IconButton icon="close" label="Close" onClick={props.onClose} />
      </div>
      {props.children}
    </dialog>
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
