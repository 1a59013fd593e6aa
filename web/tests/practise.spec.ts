import { expect } from '@playwright/test';
import { button, enter, expectUsable, show, test } from './page';

test('a battle is played to its end by the hints, with a log and a way back', async ({ page }) => {
  await enter(page);
  await show(page, 'Practise');
  await expect(page.locator('.entrant[aria-pressed=true]')).toHaveCount(3);
  await expectUsable(page);
  await button(page, 'Start the battle').click();

  const log = page.getByRole('log');
  const choices = page.getByRole('group', { name: 'Your choices' }).getByRole('button');
  const hinted = choices.filter({ hasText: 'Hint' });
  await expect(page.getByText('2 unseen')).toBeVisible();
  await expect(hinted).toHaveCount(0);
  await page.getByLabel('Show a hint').check();
  const opening = await log.textContent();
  await hinted.click();
  await expect(log).toContainText(/Turn 1.* used /);
  await expectUsable(page);
  await button(page, 'Take back').click();
  await expect(log).toHaveText(opening!);

  while ((await choices.count()) > 0) await hinted.press('Enter');
  await expect(page.getByRole('status')).toHaveText(/You won|You lost|A tie/);
  await expect(log).toContainText('fainted');
  await button(page, 'New battle').click();
  await expect(log).not.toContainText('fainted');
});
