// A long search. One worker hands out its shards and merges them in order, and the pool runs them.
import type { JobRequest, JobState } from './calls';
import { run, workerCount } from './pool';
import { Remote } from './remote';

const reportEveryMs = 200;

async function coordinate(
  coordinator: Remote,
  job: JobRequest,
  signal: AbortSignal,
  report: (state: JobState) => void,
): Promise<void> {
  await coordinator.call('startJob', job);
  const underWay: Promise<string>[] = [];
  for (let reportedAt = -Infinity; ;) {
    // Twice as many as there are workers, so that none idles while the oldest shard is awaited.
    for (const shard of await coordinator.call('nextShards', { most: 2 * workerCount - underWay.length })) {
      const result = run('runShard', { job: JSON.stringify(job), shard }, { signal });
      result.catch(() => undefined); // a failure is met when its turn comes, or no longer matters
      underWay.push(result);
    }
    const result = await underWay.shift();
    if (result === undefined || !(await coordinator.call('addShard', { result }))) break;
    if (performance.now() < reportedAt + reportEveryMs) continue;
    report(await coordinator.call('jobState', {}));
    reportedAt = performance.now();
  }
  report(await coordinator.call('jobState', {}));
}

/** Reports the best so far as it goes. Ends when the job is done, or at once when the signal aborts. */
export async function runJob(job: JobRequest, signal: AbortSignal, report: (state: JobState) => void): Promise<void> {
  const coordinator = new Remote();
  const ended = new AbortController();
  const either = AbortSignal.any([signal, ended.signal]);
  either.addEventListener('abort', () => coordinator.end());
  try {
    await coordinate(coordinator, job, either, report);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    ended.abort();
  }
}
