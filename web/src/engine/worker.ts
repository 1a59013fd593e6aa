// The first message is the compiled library. Each later one is a call, and gets one answer.
import type { CallName, Request } from './calls';
import { instantiate, type Library } from './module';

export interface Order {
  name: CallName;
  request: Request<CallName>;
  bytes?: Uint8Array;
}
export type Answer = { value: unknown } | { error: string };

let library: Promise<Library>;

async function answer({ name, request, bytes }: Order): Promise<Answer> {
  try {
    return { value: (await library)(name, request, bytes) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : 'the engine stopped unexpectedly' };
  }
}

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Order>) => {
  if (data instanceof WebAssembly.Module) library = instantiate(data);
  else postMessage(await answer(data));
};
