import { useEffect, useState } from 'preact/hooks';
import type { CallName, Reply, Request } from '../engine/calls';
import { run } from '../engine/pool';
import { messageOf } from '../words';

export interface Pending<Value> {
  /** While `isStale`, it answers an earlier request, which keeps the view from flickering. */
  value?: Value;
  fault?: string;
  isStale: boolean;
}

/** A worker's reply to the request, asked again whenever the request changes. */
export function useReply<Name extends CallName>(name: Name, request: Request<Name>): Pending<Reply<Name>> {
  const key = JSON.stringify(request);
  const [last, setLast] = useState<{ key?: string; value?: Reply<Name>; fault?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    run(name, request, { signal: stop.signal }).then(
      (value) => setLast({ key, value }),
      (error: unknown) => {
        if (!stop.signal.aborted) setLast({ key, fault: messageOf(error) });
      },
    );
    return () => stop.abort();
  }, [name, key]);
  return { ...last, isStale: last.key !== key };
}
