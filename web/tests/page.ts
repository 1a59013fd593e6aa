// What the tests share: driving the page as a user does, and asking the command line the same question.
import { execFileSync } from 'node:child_process';
import { expect, test as base, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';

export const cup = 'poke-cup-great-r1';
export const six = ['Zapdos', 'Wobbuffet', 'Kadabra', 'Quagsire', 'Fearow', 'Haunter'];

/** Every test also checks that the page throws nothing and asks for nothing but its own files. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    context.on('request', (request) => {
      if (request.method() !== 'GET' || !request.url().startsWith(baseURL!)) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function thickclub(...words: string[]) {
  const program = process.env.THICKCLUB ?? '../scripts/run';
  return JSON.parse(execFileSync(program, [...words, '--json'], { encoding: 'utf8' }));
}

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name });
export const panel = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
export const members = (page: Page) => page.locator('.slot-name strong');
export const show = (page: Page, view: string) => page.getByRole('link', { name: view, exact: true }).click();

export async function pick(page: Page, names: string[]) {
  for (const name of names) {
    await page.getByRole('searchbox').fill(name);
    await page.keyboard.press('Enter');
  }
}

export async function enter(page: Page, id = cup, names = six) {
  await page.goto('.');
  await page.getByLabel('Cup', { exact: true }).selectOption(id);
  await button(page, 'Choose Pokémon').click();
  await pick(page, names);
  await expect(members(page)).toHaveText(names);
}

export async function settled(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 180_000 });
}

/** Each shown percentage must be its chance, rounded. */
export async function expectPercentages(shown: Locator, chances: number[], decimals = 0) {
  await expect(shown).toHaveCount(chances.length);
  const texts = await shown.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  for (const [i, text] of texts.entries()) {
    const slack = (/[<>]/.test(text) ? 1 : 0.5) * 10 ** -decimals + 1e-6;
    expect(Math.abs(Number(/[\d.]+(?=%)/.exec(text)) - 100 * chances[i]), text).toBeLessThanOrEqual(slack);
  }
}

/** No serious finding of axe-core and no sideways scrolling: light on a desktop, and dark on a phone. */
export async function expectUsable(page: Page) {
  const looks = [
    { width: 360, colorScheme: 'dark' },
    { width: 1440, colorScheme: 'light' },
  ] as const;
  await page.evaluate(axe.source);
  // Behind a dialog the page is dimmed on purpose and out of use. It is checked while no dialog is open.
  const inUse = `document.querySelector('[aria-modal="true"]') ?? document`;
  for (const { width, colorScheme } of looks) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${inUse}, { resultTypes: ['violations'] })`);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${id} at ${width}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
      [],
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
