import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import type { View } from './engine/calls';
import { Header } from './header';
import { Fault, Link } from './parts/controls';
import { Icon } from './parts/icon';
import { address, linkFault } from './state/address';
import { cup } from './state/cup';
import { TeamPanel } from './team/panel';
import { CupView } from './views/cup/view';
import { OpponentView } from './views/opponent/view';
import { PlanView } from './views/plan/view';
import { PractiseView } from './views/practise/view';
import { SheetView } from './views/sheet/view';
import { messageOf } from './words';

const views: Record<View, { label: string; Content: () => JSX.Element }> = {
  cup: { label: 'Cup', Content: CupView },
  opponent: { label: 'Opponent', Content: OpponentView },
  plan: { label: 'Find a team', Content: PlanView },
  practise: { label: 'Practise', Content: PractiseView },
  sheet: { label: 'Route sheet', Content: SheetView },
};

effect(() => {
  document.title = `${cup.value.name} · ${views[address.value.view].label} · Thickclub`;
});

function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Views">
      {(Object.keys(views) as View[]).map((view) => (
        <Link key={view} to={{ view }} current={view === address.value.view}>
          <Icon name={view} /> {views[view].label}
        </Link>
      ))}
    </nav>
  );
}

// A part that fails says so, and leaves the rest of the page working.
function Guarded({ Content }: { Content: () => JSX.Element }): JSX.Element {
  const error: unknown = useErrorBoundary()[0];
  return error ? <Fault phrase={messageOf(error)} /> : <Content />;
}

export function App(): JSX.Element {
  const { view } = address.value;
  const main = useRef<HTMLElement>(null);
  return (
    <>
      <Header />
      <div class="layout" data-view={view}>
        <Tabs />
        {linkFault.value && <Fault phrase={`${linkFault.value}. Ask for the link again, or start afresh here`} />}
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip your team
        </button>
        <Guarded Content={TeamPanel} />
        <main ref={main} tabIndex={-1}>
          <Guarded key={view} Content={views[view].Content} />
        </main>
      </div>
      <footer>
        What opponents bring is computed as the game computes it. Win chances are simulated against a model of how they
        play. Thickclub is a fan project, unaffiliated with Nintendo or The Pokémon Company.
      </footer>
    </>
  );
}
