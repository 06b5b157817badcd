import { PUZZLE, SOLUTION, expect, test } from './support.js';

test('undo and redo restore the marks that an entry took', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(2, 3, 'Shift+Digit2', 'Shift+Digit4');
  await app.type(1, 3, '4');
  await expect(app.cell(2, 3)).toHaveAccessibleName(/marks 2$/);
  await page.keyboard.press('Control+z');
  await expect(app.cell(2, 3)).toHaveAccessibleName(/marks 2 4$/);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/empty/);
  await page.keyboard.press('Control+y');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, your entry/);
});

test('the keypad writes entries and marks, and leaves clues alone', async ({ app }) => {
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
  const send = (init) => app.cell(1, 3).dispatchEvent('keydown', { bubbles: true, ...init });
  // Shift and the number pad on Windows.
  await send({ code: 'Numpad4', key: 'ArrowLeft', shiftKey: false });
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
