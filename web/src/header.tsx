import type { JSX } from 'preact';
import type { Cup, Mode } from './engine/calls';
import { catalogue } from './engine/library';
import { Choice, CopyButton, IconButton } from './parts/controls';
import { go, linkTo } from './state/address';
import { cup } from './state/cup';

const modeLabels: Record<Mode, string> = {
  'little-cup': 'Little Cup',
  'poke-cup': 'Poké Cup',
  'prime-cup': 'Prime Cup',
  'challenge-cup': 'Challenge Cup',
  'johto-castle': 'Gym Leader Castle: Johto',
  'kanto-castle': 'Gym Leader Castle: Kanto',
  rival: 'Rival',
  academy: 'Academy',
};

export function shortName({ name, round }: Cup): string {
  return name.replace(`, Round ${round ?? ''}`, '');
}

function enter(id: string): void {
  go({ cup: id, foe: 1, versus: {} });
}

function CupChoice(): JSX.Element {
  const current = cup.value;
  const cups = catalogue.cups.filter(({ round }) => round === null || round === (current.round ?? 1));
  const rounds = catalogue.cups.filter((other) => shortName(other) === shortName(current));
  return (
    <div class="cup-choice">
      <select aria-label="Cup" value={current.id} onChange={(event) => enter(event.currentTarget.value)}>
        {Object.entries(modeLabels).map(([mode, label]) => (
          <optgroup key={mode} label={label}>
            {cups
              .filter((each) => each.mode === mode)
              .map((each) => (
                <option key={each.id} value={each.id}>
                  {shortName(each)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {rounds.length > 1 && (
        <Choice
          class="segments"
          label="Round"
          options={rounds}
          value={current}
          show={({ round }) => `Round ${round ?? ''}`}
          onChange={({ id }) => enter(id)}
        />
      )}
    </div>
  );
}

// The choice lasts until the page is closed. Without one, the page follows the system.
function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

export function Header(): JSX.Element {
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width={30} height={30} /> Thickclub <small>Stadium 2 planner</small>
      </h1>
      <CupChoice />
      <div class="masthead-tools">
        <CopyButton icon="link" label="Copy link" text={() => new URL(linkTo({}), location.href).href} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </div>
    </header>
  );
}
