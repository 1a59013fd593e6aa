import { expect, type Page } from '@playwright/test';
import { button, enter, expectUsable, members, settled, show, six, test } from './page';

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test('the address holds the cup, the team and the view, and back and forward work', async ({ page, context }) => {
  await enter(page);
  await page.getByLabel('Fearow’s item').selectOption('Ice Berry');
  await page.getByRole('link', { name: 'Sage Chen' }).click();
  await button(page, 'Copy link').click();

  const other = await context.newPage();
  await other.goto(await clipboard(page));
  await expect(other.getByRole('heading', { name: 'Sage Chen' })).toBeVisible();
  await expect(members(other)).toHaveText(six);
  await expect(other.getByLabel('Fearow’s item')).toHaveValue('Ice Berry');
  await other.close();

  await page.goBack();
  await expect(page.locator('.fight')).toHaveCount(8);
  await page.goBack();
  await expect(page.getByLabel('Fearow’s item')).toHaveValue('');
  await page.goForward();
  await expect(page.getByLabel('Fearow’s item')).toHaveValue('Ice Berry');
});

test('a damaged link gets a message and a page that works', async ({ page }) => {
  await enter(page);
  const link = page.url();
  const damaged = {
    'its end is missing': link.slice(0, -20),
    'changed or lost': link.replace('zapdos', 'moltres'),
    'reads version 1': link.replace('v=1', 'v=2'),
    'its beginning is missing': link.replace(/#.*/, '#%E0%A4%A'),
  };
  for (const [message, address] of Object.entries(damaged)) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await button(page, 'Fill with the strongest').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the route sheet copies as Markdown and prints alone on one page', async ({ page }) => {
  await enter(page, 'violet-gym-r1');
  await show(page, 'Route sheet');
  await settled(page);
  await expectUsable(page);
  await button(page, 'Copy as Markdown').click();
  const markdown = await clipboard(page);
  expect(markdown).toMatch(/^# .*Violet Gym/);
  const falkner = page.getByRole('row', { name: /Falkner/ });
  const line = markdown.split('\n').find((each) => each.includes('Falkner'));
  for (const species of await falkner.locator('.sheet-bring .name').allTextContents()) expect(line).toContain(species);

  await page.getByLabel('Cup', { exact: true }).selectOption('poke-cup-great-r1');
  await expect(page.locator('.sheet-bring .trio')).toHaveCount(8, { timeout: 120_000 });
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
