// One instance of the C++ library. The page has one, and so has each worker.
import create from '../../build/thickclub.js';
import type { CallName, Reply, Request } from './calls';

/** A fault in what the user gave. The message is fit to show. */
export class InputError extends Error {}

export type Library = <Name extends CallName>(name: Name, request: Request<Name>, bytes?: Uint8Array) => Reply<Name>;

export async function instantiate(code: WebAssembly.Module): Promise<Library> {
  const exports = await new Promise<Awaited<ReturnType<typeof create>>>((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return <Name extends CallName>(name: Name, request: Request<Name>, bytes?: Uint8Array) => {
    const reply = JSON.parse(exports[name](JSON.stringify(request), bytes ?? '')) as
      { value: Reply<Name> } | { error: string };
    if ('error' in reply) throw new InputError(reply.error);
    return reply.value;
  };
}
