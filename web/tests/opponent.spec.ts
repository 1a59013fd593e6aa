import { expect } from '@playwright/test';
import { cup, enter, expectPercentages, expectUsable, panel, six, test, thickclub } from './page';

test('one opponent’s matchups, ranking, hidden two and damage are the command line’s', async ({ page }) => {
  const chen = thickclub('predict', `${cup}/chen`, ...six, '--explain');
  await enter(page);
  await page.getByRole('link', { name: 'Sage Chen' }).click();

  await expect(panel(page, 'How they choose').getByRole('listitem')).toHaveText([...chen.quirks, ...chen.glitches]);
  const cells = page.locator('.heat button');
  const titles = await cells.evaluateAll((all: HTMLElement[]) => all.map(({ title }) => title));
  expect(titles.map((title) => Number(title.split(': ')[1].replaceAll(',', '')))).toEqual(chen.matchups.flat());

  const ranking = panel(page, 'Their ranking of trios');
  await ranking.getByRole('button', { name: /Show all/ }).click();
  await expect(ranking.locator('td:nth-child(3)')).toHaveText(
    chen.ranking.map(({ score }) => score.toLocaleString('en')),
  );
  await expectPercentages(
    ranking.locator('td:nth-child(4)'),
    chen.ranking.map(({ p }) => p),
    1,
  );

  const behind = panel(page, /behind the lead/);
  await behind.getByRole('radiogroup', { name: 'They led with' }).getByLabel('Haunter').check();
  const fitting = chen.outcomes.filter(({ names }) => names[0] === 'Haunter');
  const total = fitting.reduce((sum, { p }) => sum + p, 0);
  await expectPercentages(
    behind.getByLabel('Likeliest pairs').locator('b'),
    fitting.map(({ p }) => p / total),
  );

  await page.getByTitle('Jynx against Fearow').click();
  const sides = [`${cup}:Fearow`, `${cup}/chen:Jynx`];
  for (const [i, [attacker, defender]] of [sides, sides.toReversed()].entries()) {
    const moves = thickclub('damage', attacker, defender, '--rules', 'stadium2');
    await expect(page.locator('.damage').nth(i).locator('tbody tr')).toContainText(
      moves.map(
        ({ move, normal }) =>
          `${move}${normal ? [...new Set([normal.least, normal.greatest])].join('–') : 'No effect'}`,
      ),
    );
  }
  await expect(panel(page, 'Which three to bring').locator('.bring')).toHaveCount(3);
  await expectUsable(page);
});

test('an overflowing score is pointed out', async ({ page }) => {
  const team = ['Slowking', 'Arcanine', 'Umbreon', 'Gengar', 'Machamp', 'Nidoqueen'];
  const overflows = thickclub('predict', `${cup}/dillon`, ...team, '--explain').ranking.filter(
    (trio) => trio.overflows,
  );
  await enter(page, cup, team);
  await page.getByRole('link', { name: 'Biker Dillon' }).click();
  expect(overflows).not.toEqual([]);
  await expect(page.locator('.overflowed')).toContainText(
    overflows.map(({ sum }) => `its sum was ${sum.toLocaleString('en')}`),
  );
});
