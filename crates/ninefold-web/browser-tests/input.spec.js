// Input lands where it was meant.

import { HARD, PUZZLE, SOLUTION, expect, test } from './support.js';

const tab = (page) => page.getByRole('tab', { selected: true });

test('a double click in the chooser does not reach what lies beneath', async ({ app, page }) => {
  await app.open();
  await app.paste(`${HARD}\n`.repeat(3) + `${PUZZLE}\n`.repeat(9));
  await app.says('choices', 'Puzzle 12');
  const [key, list] = [
    await app.button('1').or(page.locator('#clue-keypad button').first()).boundingBox(),
    await page.locator('#choices').boundingBox(),
  ];
  const [x, y] = [key.x + key.width / 2, Math.max(key.y, list.y) + 10];
  expect(y).toBeLessThan(key.y + key.height);
  await page.mouse.dblclick(x, y);
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.shows(HARD);
});

test('a double click shows the step and does not make it', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.press('Hint');
  await app.press('Which technique?');
  await app.button('Show the step').hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await app.says('advice-title', 'hint 3');
  }
  await app.shows(PUZZLE);
});

test('keys change no clue while the solution is shown', async ({ app }) => {
  await app.open(PUZZLE);
  await app.press('Solve');
  await app.shows(SOLUTION);
  await app.type(1, 1, '1', 'Delete');
  await app.press('Hide the solution');
  await app.shows(PUZZLE);
});

test('after a click on a control, the keys still go to the board', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  for (const key of ['ArrowRight', 'ArrowRight', '4']) await page.keyboard.press(key);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4, your entry/);
  await app.press('Hint');
  await app.says('advice', 'hint 1');
  await page.keyboard.press('Space');
  await expect(app.button('Pencil marks')).toHaveAttribute('aria-pressed', 'true');
  await app.says('advice', 'hint 1');
  await page.keyboard.press('Escape');
  await app.says('advice', 'Your turn');

  await app.view('Watch');
  await page.getByLabel('Method', { exact: true }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
});

test('signs on the keys of the figures write no digit', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.cell(1, 4).focus();
  await app.sendKey({ code: 'Numpad4', key: 'ArrowLeft' });
  await expect(app.cell(1, 3)).toBeFocused();
  // German.
  await app.sendKey({ code: 'Digit9', key: ']', modifierAltGraph: true });
  await expect(tab(page)).toHaveText('Learn');
  await app.sendKey({ code: 'Digit8', key: '[', ctrlKey: true, altKey: true });
  await expect(tab(page)).toHaveText('Play');
  // Russian.
  await page.keyboard.press('4');
  await app.sendKey({ code: 'KeyZ', key: 'я', ctrlKey: true });
  await app.sendKey({ code: 'Digit7', key: '?', shiftKey: true });
  await app.press('Close');
  expect((await app.labels()).filter((label) => /entry|marks/.test(label))).toEqual([]);
});

test('quick taps on two keys both count', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, 'Space');
  for (const clickCount of [1, 2]) {
    await app.button(String(clickCount)).hover();
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks 1 2$/);
});

test('a key after the last cell does not overwrite it', async ({ app }) => {
  await app.open(PUZZLE);
  await app.type(9, 8, '7', '9', 'Space');
  await app.shows(PUZZLE);
});
