import { render } from 'preact';

const page = document.getElementById('page') as HTMLElement;

// The rest needs the library, and is loaded this way so that a browser which cannot run it gets a message.
import('./app').then(
  ({ App }) => {
    page.replaceChildren();
    render(<App />, page);
  },
  (error: unknown) => {
    page.replaceChildren();
    render(
      <p class="splash" role="alert">
        The planner could not start. It needs a browser from 2024 or later. ({String(error)})
      </p>,
      page,
    );
  },
);
