import { expect, type Page } from '@playwright/test';
import { button, cup, enter, expectPercentages, expectUsable, members, panel, show, test, thickclub } from './page';

const proposals = (page: Page) => page.locator('.proposal');

async function lock(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('group', { name: 'Lock' }).getByLabel(name).check();
}

test('steering finds the command line’s teams, and one click adopts one', async ({ page }) => {
  const kept = ['Zapdos', 'Kadabra', 'Fearow'];
  const { teams, verdict } = thickclub('steer', `${cup}/chen`, '--avoid', 'Misdreavus', '--keep', kept.join());
  await enter(page);
  await show(page, 'Find a team');
  await page.getByLabel('Steer their picks').check();
  await button(page, 'Find teams').click();
  await expect(page.getByRole('alert')).toContainText('to avoid');

  await lock(page, ...kept);
  await button(page.getByRole('group', { name: 'Sage Chen' }), 'Misdreavus').click();
  await button(page, 'Find teams').click();
  await expect(panel(page, 'Results')).toContainText(verdict);
  await expect(proposals(page).locator('strong')).toHaveText(teams.flatMap(({ team }) => team));
  await expectPercentages(
    proposals(page).locator('.figure'),
    teams.map(({ chance }) => chance),
  );
  await expectUsable(page);

  await button(page, 'Adopt').first().click();
  await expect(members(page)).toHaveText(teams[0].team);
  await expectPercentages(page.locator('.six li', { hasText: 'Misdreavus' }).locator('b'), [1 - teams[0].chance]);
});

test('steering with nothing locked stops once its list is proven, as the command line does', async ({ page }) => {
  const { teams, verdict } = thickclub('steer', `${cup}/chen`, '--avoid', 'Haunter');
  await page.goto('.');
  await page.getByLabel('Cup', { exact: true }).selectOption(cup);
  await show(page, 'Find one for me');
  await page.getByLabel('Steer their picks').check();
  await button(page.getByRole('group', { name: 'Sage Chen' }), 'Haunter').click();
  await button(page, 'Find teams').click();
  await expect(panel(page, 'Results')).toContainText(verdict);
  await expect(proposals(page).locator('strong')).toHaveText(teams.flatMap(({ team }) => team));
});

test('a plan shows its progress, and keeps its best when cancelled', async ({ page }) => {
  await enter(page, 'violet-gym-r1');
  await show(page, 'Find a team');
  await lock(page, 'Quagsire');
  await button(page, 'Find teams').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(proposals(page)).toContainText('Quagsire');
  await button(page, 'Cancel').click();
  await expect(panel(page, 'Best before you cancelled').locator('.proposal')).toContainText('Quagsire');
  await expect(page.getByRole('progressbar')).toBeHidden();

  await page.getByLabel('10 s').check();
  await button(page, 'Find teams').click();
  await expect(panel(page, 'Results')).toContainText('fresh battles a fight', { timeout: 120_000 });
  await expectUsable(page);
  const team = await proposals(page).locator('strong').allTextContents();
  await button(page, 'Adopt').click();
  await expect(members(page)).toHaveText(team);
  await expect(page.locator('.bring')).not.toHaveCount(0);
});
