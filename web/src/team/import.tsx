// Bringing one's own Pokémon. A worker reads the text or the file, and nothing is sent anywhere.
import { computed, signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Member, Roster } from '../engine/calls';
import { call, catalogue } from '../engine/library';
import { run } from '../engine/pool';
import { Dialog, Fault } from '../parts/controls';
import { Icon } from '../parts/icon';
import { Name } from '../parts/pokemon';
import { go } from '../state/address';
import { cup, teamSize } from '../state/cup';
import { count, messageOf } from '../words';

const mostRosters = 50;
const mostNotes = 20;

export const isImporting = signal(false);
const rosters = signal<Roster[]>([]);
const fault = signal<string | null>(null);

/** Every different Pokémon in the last file. */
export const ownPokemon = computed<Member[]>(() => [
  ...new Map(rosters.value.flatMap(({ members }) => members.map((member) => [member.id, member] as const))).values(),
]);

function adopt({ members }: Roster): void {
  go({ team: members });
  isImporting.value = false;
}

async function read(file: File): Promise<void> {
  isImporting.value = true;
  fault.value = null;
  rosters.value = [];
  try {
    // One byte past the limit is enough for the library to refuse it.
    const bytes = new Uint8Array(await file.slice(0, catalogue.max_file_bytes + 1).arrayBuffer());
    rosters.value = await run('readFile', { name: file.name }, { bytes });
    const [first, second] = rosters.value;
    if (first && !second && first.members.length <= teamSize && first.notes.length === 0) adopt(first);
  } catch (error) {
    fault.value = messageOf(error);
  }
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void read(file);
});

function Found({ roster, number }: { roster: Roster; number: number }): JSX.Element {
  const { name, members } = roster;
  const cards = call('cards', { cup: cup.value.id, members: members.slice(0, teamSize), is_team: false });
  return (
    <li>
      <div>
        <bdi class="roster-name">{name || `Team ${number}`}</bdi>
        <span class="names">
          {cards.map(({ species }, i) => (
            <Name key={i} species={species} />
          ))}
          {members.length > teamSize && <span>and {members.length - teamSize} more</span>}
        </span>
      </div>
      {members.length <= teamSize && <button onClick={() => adopt(roster)}>Use this team</button>}
    </li>
  );
}

function Findings({ onBrowse }: { onBrowse: () => void }): JSX.Element {
  const notes = [...new Set(rosters.value.flatMap((roster) => roster.notes))];
  const unlisted = rosters.value.length - mostRosters;
  return (
    <div class="stack">
      {notes.length > 0 && (
        <ul class="notes">
          {notes.slice(0, mostNotes).map((note) => (
            <li key={note}>{note}</li>
          ))}
          {notes.length > mostNotes && <li>and {notes.length - mostNotes} more notes</li>}
        </ul>
      )}
      <button class="primary" onClick={onBrowse}>
        Choose among all {count(ownPokemon.value.length)} Pokémon
      </button>
      <ul class="rosters">
        {rosters.value.slice(0, mostRosters).map((roster, i) => (
          <Found key={i} roster={roster} number={i + 1} />
        ))}
        {unlisted > 0 && <li>and {unlisted} more teams</li>}
      </ul>
    </div>
  );
}

export function ImportDialog({ onBrowse }: { onBrowse: () => void }): JSX.Element {
  const text = useSignal('');
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.[0]) void read(input.files[0]);
    input.value = '';
  };
  return (
    <Dialog title="Bring your own Pokémon" onClose={() => (isImporting.value = false)}>
      <div class="import stack">
        <div class="import-ways">
          <div class="stack">
            <textarea
              aria-label="A Showdown team"
              placeholder={'Paste a Showdown team\n\nSnorlax @ Leftovers\nLevel: 55\n- Body Slam'}
              spellcheck={false}
              autofocus
              onInput={(event) => (text.value = event.currentTarget.value)}
            />
            <button disabled={!text.value} onClick={() => void read(new File([text.value], 'Pasted text'))}>
              Read the team
            </button>
          </div>
          <label class="dropzone">
            <Icon name="file" />
            <strong>Drop or choose a file</strong>
            <span>A Gold, Silver or Crystal save, a .pk2 or a Showdown team. It never leaves this browser.</span>
            <input type="file" onChange={(event) => choose(event.currentTarget)} />
          </label>
        </div>
        {fault.value && <Fault phrase={fault.value} />}
        {rosters.value.length > 0 && <Findings onBrowse={onBrowse} />}
      </div>
    </Dialog>
  );
}
