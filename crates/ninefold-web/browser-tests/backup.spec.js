import { App, HARD, PUZZLE, expect, test } from './support.js';

const PLAYED = `534${PUZZLE.slice(3)}`;

async function exported(app) {
  await app.open(HARD);
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.menu('My puzzles');
  return (await app.download('Export all')).bytes;
}

function importFile(app, buffer) {
  const file = { name: 'puzzles.json', mimeType: 'application/json', buffer };
  return app.page.locator('#import-file').setInputFiles(file);
}

test('an export opens on another device, undo included', async ({ app, browser }) => {
  const backup = await exported(app);
  const other = new App(await browser.newPage(), app.server);
  await other.open();
  await other.sendFile('drop', 'puzzles.json', '', backup);
  await other.says('my-note', /Imported [23] puzzles\./);
  await other.page
    .locator('#my-list')
    .getByRole('button', { name: /1 of 51/ })
    .first()
    .click();
  await other.shows(PLAYED);
  await other.press('Undo');
  await other.shows(PUZZLE);
  await other.page.close();
});

test('an import repeats no game, and replaces none', async ({ app, page }) => {
  const backup = await exported(app);
  await importFile(app, backup);
  await app.says('my-note', 'Imported 0 puzzles');
  await app.press('Close');
  await app.type(1, 4, '6');
  await app.menu('My puzzles');
  await importFile(app, backup);
  await app.says('my-note', 'Imported 1 puzzle.');
  await expect(page.locator('#my-list .puzzle', { hasText: /[12] of 51/ })).toHaveCount(2);
  await app.shows(`5346${PUZZLE.slice(4)}`);
});

test('a file that cannot be imported says why', async ({ app }) => {
  const backup = String(await exported(app));
  for (const [text, cause] of [
    [backup.slice(0, -9), 'the file is damaged'],
    [backup.replace('"version":2', '"version":3'), 'newer version'],
    [backup.replace('"p":"5', '"p":"'), 'Number 1 in the file cannot be read'],
    [PUZZLE, 'not an export'],
  ]) {
    await importFile(app, Buffer.from(text));
    await app.says('my-note', cause);
  }
});

test('the browser is asked to keep the storage once there is work', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1);
  });
  await app.open(PUZZLE, 'Play');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.type(1, 3, '4', '2');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});
