import { PUZZLE, SOLUTION, expect, test } from './support.js';

test('the keypad writes entries and marks, and leaves clues alone @main', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.cell(1, 1).click();
  await app.press('9');
  await app.shows(PUZZLE);
  await app.cell(1, 3).click();
  await app.press('Pencil marks');
  await app.press('2');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks 2$/);
  await app.press('Pencil marks');
  await app.press('4');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, your entry/);
  await app.press('Erase');
  await app.shows(PUZZLE);
});

test('digits go by the place of the key', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.cell(1, 3).focus();
  const send = (init) => app.sendKey(init);
  // Shift and the number pad on Windows.
  await send({ code: 'Numpad4', key: 'ArrowLeft', shiftKey: false, modifierNumLock: true });
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks 4$/);
  // A French keyboard.
  await send({ code: 'Digit2', key: 'é' });
  await expect(app.cell(1, 3)).toHaveAccessibleName(/2, your entry/);
  await send({ code: 'Numpad1', key: '1' });
  await expect(app.cell(1, 3)).toHaveAccessibleName(/1, your entry/);
});

test('peers and equal digits are highlighted', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.cell(1, 1).click();
  await expect(page.locator('.cell.peer')).toHaveCount(20);
  await expect(page.locator('.cell.equal')).toHaveCount(3);
});

test('mistakes are told only on request, and partial marks are none', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 4, 'Shift+Digit2', 'm');
  await app.says('advice', 'No mistakes');
  await app.type(1, 3, '1');
  await app.says('advice', 'Your turn');
  await app.press('Find mistakes');
  await app.says('advice', 'The 1 in r1c3 breaks no rule yet');
  await app.type(1, 3, 'Delete', 'f');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks 1 2 4$/);
  await app.type(1, 3, 'Shift+Digit4', 'h');
  await app.says('advice', 'The right digit for r1c3 has been struck out');
});

test('finishing is acknowledged', async ({ app }) => {
  await app.open(`.${SOLUTION.slice(1)}`, 'Play');
  await app.type(1, 1, '4');
  await expect(app.cell(1, 1)).toHaveAccessibleName(/clashes/);
  await app.says('advice', 'Your turn');
  await app.type(1, 1, '5');
  await app.says('advice', 'Solved');
});

test('the timer runs in Play, and a pause stops it and hides the board', async ({ app, page }) => {
  await page.clock.install();
  await app.open(PUZZLE, 'Play');
  await page.clock.runFor(65_000);
  await app.press(/Pause the timer/);
  const time = await page.locator('#time').textContent();
  expect(time).toMatch(/^1:\d\d$/);
  await expect(app.cell(1, 1)).toBeHidden();
  await page.clock.runFor(65_000);
  await page.reload();
  await expect(page.locator('#time')).toHaveText(time);
  await app.press('Resume');
  await expect(app.cell(1, 1)).toBeVisible();
});

test('a key counts its digits left, and highlights them', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await expect(app.button('4')).toHaveAttribute('data-left', '7');
  await app.type(1, 3, '4');
  await expect(app.button('4')).toHaveAttribute('data-left', '6');
  await app.cell(1, 1).click();
  await app.press('8');
  await expect(page.locator('.cell.equal .digit')).toHaveText(Array(5).fill('8'));
});

test('several cells are selected, and marked or coloured at once', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.cell(1, 7).hover();
  await page.mouse.down();
  for (const column of [8, 9]) await app.cell(1, column).hover();
  await page.mouse.up();
  await app.cell(3, 1).click({ modifiers: ['Control'] });
  await page.keyboard.press('2');
  await expect(page.locator('.mark.note')).toHaveText(['2', '2', '2', '2']);
  await app.press('Colour');
  await app.press('2, green');
  await page.reload();
  await expect(page.getByRole('gridcell', { name: 'coloured green' })).toHaveCount(4);
});
