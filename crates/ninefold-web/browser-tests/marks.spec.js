// What the player sees is all that is judged.

import { SEVEN_POINTINGS, PUZZLE, expect, test } from './support.js';

test('candidates follow an entry both ways', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, 'f', '1');
  await expect(app.cell(3, 1)).toHaveAccessibleName(/marks 2$/);
  await app.type(1, 3, 'Delete');
  await expect(app.cell(3, 1)).toHaveAccessibleName(/marks 1 2$/);
});

test('a note is never a mistake, and outlives an entry beside it', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, 'Shift+Digit1', 'Shift+Digit4', 'Shift+Digit4');
  await app.type(3, 1, '1');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/crossed out 1$/);
  await app.type(3, 1, 'Delete', 'm');
  await app.says('advice', 'No mistakes');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/own notes 1,/);
  await expect(app.button('Start again')).toBeEnabled();
});

test('a hint that is obeyed by hand is done, and notes stay', async ({ app, page }) => {
  await app.open(SEVEN_POINTINGS, 'Play');
  await app.type(1, 2, 'Shift+Digit8');
  await app.showStep();
  await app.says('advice-text', 'remove 9 from r8c1');
  const before = await page.locator('.cell .mark').count();
  await app.type(8, 1, '9');
  await expect(page.locator('.cell .mark')).toHaveCount(before - 1);
  await expect(app.cell(8, 1)).not.toHaveAccessibleName(/marks.* 9/);
  await page.keyboard.press('Escape');
  await app.showStep();
  await app.says('advice-title', 'Naked single');
  await app.press('Make the step');
  await expect(app.cell(1, 2)).toHaveAccessibleName(/own notes 8/);
});

test('a removed candidate still shows when candidates are off', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, 'f', 'Shift+Digit4', 'f', 'm');
  await app.says('advice', '1 mistake');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/crossed out 4, a mistake/);
  await app.type(1, 3, 'Shift+Digit4', 'm');
  await app.says('advice', 'No mistakes');
});

test('Start again keeps the candidates that set a Sukaku', async ({ app }) => {
  await app.open();
  await app.paste('12.......'.padEnd(729, '123456789'));
  await app.shows('.'.repeat(81));
  await app.view('Play');
  await app.type(5, 5, '7');
  await app.press('Start again');
  await expect(app.cell(1, 1)).toHaveAccessibleName(/marks 1 2$/);
  expect(await app.shared('line')).toMatch(/^12\.{7}(123456789){80}$/);
});

test('a plain digit in several cells is a note, and removes no candidate', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(5, 5, 'f', 'Shift+ArrowRight', '5', 'm');
  await app.says('advice', 'No mistakes');
  await expect(app.cell(5, 5)).toHaveAccessibleName(/own notes 5/);
});

test('a note outlives the removal of its candidate', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, 'Shift+Digit1', 'Shift+Digit4', 'f', 'Shift+Digit4', 'Shift+Digit4', 'f');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks 1 4$/);
});
