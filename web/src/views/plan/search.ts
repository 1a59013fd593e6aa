// The search for a team. It lives outside the view, so that it goes on while the user looks at something else.
import { computed, signal } from '@preact/signals';
import type { JobRequest, JobState, Wish } from '../../engine/calls';
import { runJob } from '../../engine/job';
import { cup, team } from '../../state/cup';
import { ownPokemon } from '../../team/import';
import { messageOf } from '../../words';

export type Aim = JobRequest['aim'];

export const aim = signal<Aim>('plan');
export const seconds = signal(30);
export const locked = signal<string[]>([]);
export const mixesOwn = signal(true);
export const banned = signal<string[]>([]);
/** Keyed by "trainer:species", as the library takes them. */
export const wishes = signal<Record<string, Wish | undefined>>({});

/** Steering chooses among rentals alone. */
export const lockable = computed(() => team.value.filter(({ own }) => !own || aim.value === 'plan'));

export interface Search {
  status: 'running' | 'done' | 'cancelled';
  state?: JobState;
  fault?: string;
}

export const search = signal<Search | null>(null);

let stop = new AbortController();

function request(): JobRequest {
  const wished = (wish: Wish): string[] => Object.keys(wishes.value).filter((key) => wishes.value[key] === wish);
  const keep = lockable.value.filter(({ id }) => locked.value.includes(id));
  return {
    aim: aim.value,
    cup: cup.value.id,
    keep: keep.map(({ id, item }) => ({ id, item })),
    own: [...keep.filter(({ own }) => own), ...(mixesOwn.value ? ownPokemon.value : [])].map(({ id, item }) => ({
      id,
      item,
    })),
    ban: banned.value,
    avoid: wished('avoid'),
    want: wished('want'),
    lead: wished('lead'),
    seconds: seconds.value,
  };
}

export async function start(): Promise<void> {
  const mine = (stop = new AbortController());
  const update = (news: Partial<Search>): void => {
    if (stop === mine && search.value) search.value = { ...search.value, ...news };
  };
  search.value = { status: 'running' };
  try {
    await runJob(request(), mine.signal, (state) => update({ state }));
    update({ status: mine.signal.aborted ? 'cancelled' : 'done' });
  } catch (error) {
    update({ status: 'done', fault: messageOf(error) });
  }
}

export function cancel(): void {
  stop.abort();
}

cup.subscribe(() => {
  cancel();
  search.value = null;
  wishes.value = {};
  banned.value = [];
});
