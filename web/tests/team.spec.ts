import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, enter, expectUsable, members, pick, six, test, thickclub } from './page';

const markup = '<i>Lax</i>&amp;';

async function paste(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await button(page, 'Read the team').click();
}

async function drop(page: Page, name: string, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('rentals are found by name, type and move, with their stats and moves', async ({ page }) => {
  await page.goto('.');
  await expectUsable(page);
  await button(page, 'Choose Pokémon').click();
  const offers = page.locator('.offer');
  await page.getByRole('searchbox').fill('dragon');
  await expect(offers.locator('strong')).toHaveText(['Dratini', 'Dragonair', 'Dragonite', 'Kingdra']);
  await expectUsable(page);
  await page.getByRole('searchbox').fill('psychic destiny bond');
  await expect(offers.locator('strong')).toContainText(['Wobbuffet']);
  await page.getByRole('searchbox').fill('zapdos');
  await expect(offers.locator('.move')).toHaveText(['Thunder', 'Rock Smash', 'Flash', 'Detect']);
  await expect(offers.locator('.stats')).toContainText('HP 155');

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Close')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(members(page)).toHaveText(['Zapdos']);
  await expect(button(page, 'Choose Pokémon')).toBeFocused();
  await button(page, 'Fill with the strongest').click();
  await expect(members(page)).toHaveCount(6);
});

test('a broken rule is explained beside the Pokémon that breaks it', async ({ page }) => {
  await enter(page);
  await page.getByLabel('Zapdos’s item').selectOption('Mint Berry');
  await page.getByLabel('Kadabra’s item').selectOption('Mint Berry');
  await expect(page.locator('.slot').nth(2).getByRole('alert')).toContainText('no item may repeat');
  await expectUsable(page);
  await page.getByLabel('Kadabra’s item').selectOption('Berry');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByLabel('Cup', { exact: true }).selectOption('little-cup-r1');
  await expect(page.locator('.slot').first().getByRole('alert')).toContainText('Zapdos is banned');
});

test('a pasted team is read, and its nicknames stay text', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Import').click();
  await paste(page, 'Snorlax\n- Body Slum');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/Pasted text:2: .*Body Slam/);
  await expectUsable(page);
  await paste(page, `${markup} (Snorlax) @ Leftovers\nLevel: 60\n- Body Slam`);
  await expect(page.locator('.slot .nickname')).toHaveText(markup);
  await expect(page.locator('.slot').getByRole('alert')).toContainText('the level must be 50 to 55');
  await page.reload();
  await expect(page.locator('.slot .nickname')).toHaveText(markup);
});

test('a chosen file gives the team that the command line reads', async ({ page }) => {
  const file = '../examples/teams/poke-cup.txt';
  const [{ pokemon }] = thickclub('team', file);
  await page.goto('.');
  await button(page, 'Import').click();
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.locator('.slot .stats')).toHaveText(
    pokemon.map(({ stats: s }) => `HP ${s.hp}Atk ${s.atk}Def ${s.def}SpA ${s.spa}SpD ${s.spd}Spe ${s.spe}`),
  );
});

test('a dropped save offers its party and its boxes', async ({ page }) => {
  // Made with tests/formats/save_builder.hpp: Snorlax and Typhlosion in the party, Marowak and Starmie in a box.
  const save = readFileSync('tests/crystal.sav');
  await enter(page);
  await drop(page, 'cut.sav', save.subarray(0, 20_000));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/cut\.sav: /i);
  await expect(members(page)).toHaveText(six);

  await drop(page, 'crystal.sav', save);
  await expect(page.locator('.roster-name')).toHaveCount(2);
  await button(page, /Choose among all/).click();
  await pick(page, ['Marowak']);
  await expect(members(page)).toHaveText(['Marowak']);
});
