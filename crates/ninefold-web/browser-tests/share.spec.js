import { App, HARD, HEXADECIMAL, PUZZLE, expect, test } from './support.js';

test('the puzzle is copied as text', async ({ app, page }) => {
  await app.open(HARD);
  await app.press('Share');
  await expect(page.locator('#shared')).toHaveValue(HARD);
  await app.press('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(HARD);
});

test('a link ends in a digit, and opens @main', async ({ app, page }) => {
  await app.open(HARD);
  const link = await app.shared('link');
  expect(link).toBe(`${app.server.url}#v=1&p=${HARD.replaceAll('.', '0')}`);
  await app.open(PUZZLE);
  await page.goto(link);
  await app.shows(HARD);
});

test('a link can carry the position to another device', async ({ app, browser }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.type(1, 4, 'Shift+Digit2', 'Escape');
  const [link, before] = [await app.shared('position-link'), await app.labels()];
  expect(await app.shared('link')).not.toContain('entries');
  const other = new App(await browser.newPage(), app.server);
  await other.page.goto(link);
  await expect.poll(() => other.labels()).toEqual(before);
  await other.page.close();
});

test('a link to a position spares my own game of that puzzle', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await page.goto(`${app.server.url}#v=1&entries=...6${'.'.repeat(77)}&p=${PUZZLE}`);
  await app.shows(`53.6${PUZZLE.slice(4)}`);
  await app.menu('My puzzles');
  await expect(page.locator('#my-list .puzzle', { hasText: '1 of 51 filled' })).toHaveCount(2);
});

test('the share sheet gets the link', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.sent = data)));
  await app.open(HARD);
  await app.press('Share');
  await page.getByLabel('As', { exact: true }).selectOption('link');
  await app.press('Send…');
  const url = await page.locator('#shared').inputValue();
  expect(await page.evaluate(() => window.sent)).toEqual({ title: 'Sudoku', url });
});

test('a link that cannot be read says why', async ({ app, page }) => {
  await app.open(PUZZLE);
  await page.goto(`${app.server.url}#v=3&p=${HARD}`);
  await app.says('alerts', 'newer version');
  await page.goto(`${app.server.url}#v=1&p=${HARD.slice(1)}`);
  await app.says('alerts', '80 cells');
  await app.shows(PUZZLE);
});

test('JSON carries entries, notes and removed candidates', async ({ app, browser }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.type(1, 4, 'Shift+Digit2', 'f');
  expect(JSON.parse(await app.shared('json')).marks[3]).toEqual([2, 6]);
  await app.type(3, 1, 'Shift+Digit2', 'Escape');
  const [json, before] = [await app.shared('json'), await app.labels()];
  const other = new App(await browser.newPage(), app.server);
  await other.open(undefined, 'Play');
  await other.sendFile('drop', 'game.json', '', json);
  await other.says('name', 'Your puzzle');
  expect(await other.labels()).toEqual(before);
  await other.page.close();
});

test('the symbols stay 0 to F', async ({ app }) => {
  await app.open();
  await app.paste(HEXADECIMAL);
  await app.shows(HEXADECIMAL);
  expect(await app.shared('line')).toBe(HEXADECIMAL);
  const json = await app.shared('json');
  await app.open(PUZZLE);
  await app.paste(json);
  await app.shows(HEXADECIMAL);
});

test('a blank with one candidate stays a blank', async ({ app }) => {
  await app.open(PUZZLE);
  const marks = await app.shared('pencil-marks');
  await app.open(HARD);
  await app.paste(marks);
  await app.shows(PUZZLE);
});
