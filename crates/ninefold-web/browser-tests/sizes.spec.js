import { DECIMAL, HEXADECIMAL, expect, test } from './support.js';

/** Its boxes are three rows by two columns. */
const TALL = '1425362536143614254152635263416341..';

async function open(app, text) {
  await app.open();
  await app.paste(text);
  await app.says('verdict-detail', 'Easy');
}

test('a puzzle in 0 to F is typed and told in its symbols', async ({ app }) => {
  await open(app, HEXADECIMAL);
  await app.view('Play');
  await app.type(1, 2, '0');
  await app.type(1, 9, 'a');
  await app.press('Find mistakes');
  await app.says('advice-text', 'The 0 in r1c2 clashes');
  await app.says('advice-text', 'The A in r1c9 clashes');
  await app.view('Enter');
  await app.press('Clear');
  await app.type(1, 1, '0');
  await app.shows('0'.padEnd(256, '.'));
});

test('two figures make one move, and undo no other', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
  await open(app, DECIMAL);
  const digit = (row, column) => app.cell(row, column).locator('.digit');
  await app.type(1, 2, '1', '6');
  await expect(digit(1, 2)).toHaveText('16');
  // This cell holds 1 already.
  await app.type(1, 1, '1', '0');
  await expect(digit(1, 1)).toHaveText('10');
  await expect(digit(1, 2)).toHaveText('16');
  await app.press('Undo');
  await app.press('Undo');
  await expect(digit(1, 1)).toHaveText('1');
  await expect(digit(1, 2)).toHaveCount(0);
});

test('what was typed stays as typed when the symbols change', async ({ app, page }) => {
  await app.open();
  await app.press('Open');
  await app.press('16×16');
  await app.shows('.'.repeat(256));
  await app.type(1, 1, '9', 'c', '5');
  await page.getByLabel('Symbols').selectOption('0–9, A–F');
  await expect(app.button('0')).toBeVisible();
  await app.shows('9C5'.padEnd(256, '.'));
});

test('boxes the other way round are turned by a button', async ({ app }) => {
  await app.open();
  await app.paste(TALL);
  await app.says('likelier-box', '3 rows by 2 columns');
  await app.press('Turn the boxes');
  await app.says('verdict', 'One solution');
  await expect(app.button('Turn the boxes')).toBeHidden();
});

test('a large board zooms in on the step', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(app, HEXADECIMAL);
  await app.view('Learn');
  await app.press('Zoom in');
  await app.says('step-number', 'Step 1 ');
  await app.press('Last step');
  await app.press('Previous step');
  await expect(page.locator('#board .mark.placed')).toBeInViewport();
  expect((await app.cell(1, 1).boundingBox()).width).toBeGreaterThan(60);
});
