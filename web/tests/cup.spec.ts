import { expect } from '@playwright/test';
import { button, cup, enter, expectPercentages, expectUsable, pick, settled, six, test, thickclub } from './page';

async function expectOdds(page, id: string, team: string[]) {
  for (const [i, { name, pokemon, outcomes }] of thickclub('predict', id, ...team).predictions.entries()) {
    const fight = page.locator('.fight').nth(i);
    await expect(fight.getByRole('heading').first()).toContainText(name);
    await expect(fight.locator('.six .name')).toHaveText(pokemon.map(({ species }) => species));
    await expectPercentages(
      fight.locator('.six b'),
      pokemon.map(({ brought }) => brought),
    );
    await expectPercentages(
      fight.locator('.six .bar'),
      pokemon.map(({ leads }) => leads),
    );
    await expect(fight.locator('.likely .name')).toHaveText(outcomes.slice(0, 3).flatMap(({ names }) => names));
    await expectPercentages(
      fight.locator('.likely li'),
      outcomes.slice(0, 3).map(({ p }) => p),
    );
  }
}

test('the cup shows the command line’s odds, before and after a change', async ({ page }) => {
  await enter(page);
  await expectOdds(page, cup, six);
  await button(page, /Replace Fearow/).click();
  await pick(page, ['Gyarados']);
  await expectOdds(page, cup, six.with(4, 'Gyarados'));
  await expect(page.locator('.change')).toContainText(/Gyarados for Fearow.* brings .*, was /);
  await expect(page.locator('.six .shift').first()).toBeVisible();
  await expect(page.locator('.clear')).toContainText('against the model');
  await expectUsable(page);
  await button(page, 'Undo').click();
  await expect(button(page, /Replace Fearow/)).toBeVisible();
});

test('the trio to bring and its win chance are the command line’s', async ({ page }) => {
  await enter(page, 'violet-gym-r1');
  await settled(page);
  const [best] = thickclub('advise', 'violet-gym-r1/falkner', ...six).trios;
  const bring = page.locator('.bring').last();
  await expect(bring.locator('.name')).toHaveText(best.trio);
  await expectPercentages(bring.locator('.figure'), [best.win_chance]);
  await expect(bring.locator('.win small')).toHaveText(best.interval.map((p) => (100 * p).toFixed(1)).join('–') + '%');
});

test('the Academy needs no team', async ({ page }) => {
  await page.goto('.');
  await page.getByLabel('Cup', { exact: true }).selectOption('academy-trainer');
  await expectOdds(page, 'academy-trainer', []);
});

test('the Challenge Cup takes both sixes as the game shows them', async ({ page }) => {
  const id = 'challenge-cup-poke-r1';
  const [trainer] = thickclub('list', 'cups', id)[0].trainers;
  const [yours, theirs] = [id, trainer].map((owner) =>
    thickclub('challenge', owner, '--seed', '1').team.map(({ species }) => species),
  );
  await enter(page, id, yours);
  await button(page, 'Enter their six').first().click();
  await pick(page, theirs);
  const { pokemon } = thickclub('predict', trainer, ...yours, '--versus', ...theirs);
  await expectPercentages(
    page.locator('.six b'),
    pokemon.map(({ brought }) => brought),
  );
  await expect(page.locator('.bring .name')).toHaveCount(3);
});
