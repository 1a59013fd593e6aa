// Runs calls in as many workers as there are cores. Aborting a call that is under way ends its worker.
import type { CallName, Reply, Request } from './calls';
import { Remote } from './remote';

export const workerCount = Math.min(navigator.hardwareConcurrency, 8);

interface Options {
  signal?: AbortSignal;
  bytes?: Uint8Array;
  /** Estimates that nobody has asked for wait until all else has started. */
  isBackground?: boolean;
}

const idle: Remote[] = [];
const foreground: (() => void)[] = [];
const background: (() => void)[] = [];
let busy = 0;

async function takeTurn(isBackground: boolean): Promise<void> {
  // One place more for the foreground, so that a click never waits for an estimate to finish.
  if (busy < workerCount + Number(!isBackground)) busy++;
  else await new Promise<void>((start) => (isBackground ? background : foreground).push(start));
}

function passTurn(): void {
  const next = foreground.shift() ?? (busy > workerCount ? undefined : background.shift());
  if (next) next();
  else busy--;
}

export async function run<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  { signal, bytes, isBackground = false }: Options = {},
): Promise<Reply<Name>> {
  await takeTurn(isBackground);
  let remote: Remote | undefined;
  const end = (): void => remote?.end();
  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', end);
    remote = idle.pop() ?? new Remote();
    return await remote.call(name, request, bytes);
  } finally {
    signal?.removeEventListener('abort', end);
    if (remote?.isAlive) idle.push(remote);
    passTurn();
  }
}
