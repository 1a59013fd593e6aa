// Numbers and messages as the page shows them.

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (100 * chance < step) return `<${step.toFixed(decimals)}%`;
  if (100 * chance > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(100 * chance).toFixed(decimals)}%`;
}

/** A simulation proves nothing certain or impossible, however its battles went. */
export function sampled(chance: number): string {
  return percent(Math.min(Math.max(chance, 1e-6), 1 - 1e-6));
}

export function interval([low, high]: [number, number]): string {
  return `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`;
}

export function count(amount: number): string {
  return amount.toLocaleString('en');
}

/** The library's messages are phrases. */
export function sentence(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1) + (/[.?]$/.test(phrase) ? '' : '.');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function list(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}
