// Prints the page's speed. Timings vary with the machine, so nothing here fails on one.
import { expect, type Page } from '@playwright/test';
import { button, cup, enter, show, test, thickclub } from '../tests/page';

/** Gives a clock of the processor time of the page's own thread, in milliseconds, which other programs do not move. */
async function threadClock(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
}

test('from a change of team to the cup painted', async ({ page }) => {
  await enter(page, cup);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const clock = await threadClock(page);
  const times: number[] = [];
  for (const name of [
    'Abra',
    'Onix',
    'Jynx',
    'Golem',
    'Tauros',
    'Lapras',
    'Espeon',
    'Muk',
    'Xatu',
    'Ditto',
    'Magmar',
  ]) {
    await page.locator('.slot-main').first().click();
    await page.getByRole('searchbox').fill(name);
    await expect(page.locator('.clear[aria-busy]')).toBeVisible(); // the first estimates are in
    const before = await clock();
    const shown = await page.evaluate(async () => {
      document.querySelector<HTMLElement>('.offer')!.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return document.querySelector('.change')?.textContent;
    });
    times.push((await clock()) - before);
    expect(shown).toContain(`${name} for`);
  }
  times.sort((a, b) => a - b);
  console.log(`redraw: median ${times[times.length >> 1].toFixed(1)} ms, worst ${times.at(-1)!.toFixed(1)} ms`);
});

test('the engine against its native build', async ({ page }) => {
  const battles = 100_000;
  await page.route('**/engine/*', (route) =>
    route.fulfill({ path: `build/${route.request().url().split('/').at(-1)}` }),
  );
  await page.goto('.');
  const clock = await threadClock(page);
  const library = await page.evaluateHandle(async () =>
    (await import(new URL('engine/thickclub.js', location.href).href)).default(),
  );
  const bench = () =>
    library.evaluate((library, battles) => {
      const start = performance.now();
      return { sets: JSON.parse(library.bench(JSON.stringify({ battles }), '')).value, ms: performance.now() - start };
    }, battles);
  await bench(); // lets the browser finish optimising
  const before = await clock();
  const { sets, ms } = await bench();
  const running = ((await clock()) - before) / ms; // WebAssembly has only a wall clock
  for (const [i, native] of thickclub('bench', '--rules', 'stadium2', '--battles', `${battles}`).sets.entries()) {
    expect(sets[i].turns).toBe(native.turns);
    const ns = sets[i].ns_per_turn * running;
    console.log(`${native.teams}: ${ns.toFixed(0)} ns a turn, and ${native.ns_per_turn.toFixed(0)} natively`);
  }
});

test('the longest pause while the workers plan', async ({ page }) => {
  await enter(page, cup);
  await show(page, 'Find a team');
  await page.getByLabel('10 s').check();
  const longest = page.evaluate(async () => {
    let worst = 0;
    for (let last = performance.now(), end = last + 10_000; last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      worst = Math.max(worst, performance.now() - last);
    }
    return worst;
  });
  await button(page, 'Find teams').click();
  console.log(`longest time between frames: ${(await longest).toFixed(0)} ms`);
});
