// An instance of the library in a Web Worker of its own.
import type { CallName, Reply, Request } from './calls';
import { code } from './library';
import type { Answer, Order } from './worker';

export class Remote {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #ending: string | null = null;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => this.end('a worker could not start; try reloading the page');
    this.#worker.postMessage(code);
  }

  get isAlive(): boolean {
    return this.#ending === null;
  }

  async call<Name extends CallName>(name: Name, request: Request<Name>, bytes?: Uint8Array): Promise<Reply<Name>> {
    if (this.#ending !== null) throw new Error(this.#ending);
    this.#worker.postMessage({ name, request, bytes } satisfies Order);
    const answer = await new Promise<Answer>((resolve) => this.#waiting.push(resolve));
    if ('error' in answer) throw new Error(answer.error);
    return answer.value as Reply<Name>;
  }

  /** Acts at once, even in the middle of a call, which then fails. */
  end(why = 'cancelled'): void {
    this.#ending = why;
    this.#worker.terminate();
    for (const settle of this.#waiting.splice(0)) settle({ error: why });
  }
}
