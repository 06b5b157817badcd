import { readFileSync } from 'node:fs';
import { App, HARD, MISTYPED, PUZZLE, expect, test } from './support.js';

const PLAYED = `534${PUZZLE.slice(3)}`;

async function play(app) {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.type(1, 4, 'Shift+Digit2');
}

test('a reload and a restart lose nothing, undo included @main', async ({ app, page }) => {
  await play(app);
  await app.server.stop();
  await app.server.start();
  await page.reload();
  await app.shows(PLAYED);
  await expect(page.getByRole('tab', { name: 'Play' })).toHaveAttribute('aria-selected', 'true');
  await expect(app.cell(1, 4)).toHaveAccessibleName(/marks 2$/);
  await app.press('Undo');
  await app.press('Undo');
  await app.shows(PUZZLE);
});

test('a reload keeps the place in a search', async ({ app, page }) => {
  await app.open(PUZZLE, 'Watch');
  await app.press('Step');
  await app.press('Step');
  await app.says('event', 'r1c4');
  await page.reload();
  await app.says('event', 'r1c4');
});

test('each puzzle has its own history, and opening it resumes it', async ({ app }) => {
  await play(app);
  await app.paste(HARD);
  await app.shows(HARD);
  await expect(app.button('Undo')).toBeDisabled();
  await app.type(1, 2, '1', 'Control+z', 'Control+z', '2');
  await app.paste(PUZZLE);
  await app.shows(PLAYED);
  await app.press('Undo');
  await expect(app.cell(1, 4)).toHaveAccessibleName(/empty$/);
  await app.resume(/1 of 60 filled/);
  await app.shows(`82${HARD.slice(2)}`);
});

test('new clues make a copy, and spare the game', async ({ app }) => {
  await play(app);
  await app.view('Enter');
  await app.type(1, 3, '1');
  await app.says('verdict', 'No solution');
  await app.resume(/1 of 51 filled/);
  await app.shows(PLAYED);
});

test('only the player deletes a puzzle, and can take that back', async ({ app, page }) => {
  await play(app);
  await app.press('My puzzles');
  for (const name of ['Delete', 'Restore']) await app.button(name).first().click();
  await app.button('Delete').last().click();
  await page.reload();
  await app.press('My puzzles');
  await expect(page.locator('#my-list .puzzle')).toHaveText([/1 of 51 filled/]);
});

test('Restore brings back what another tab played meanwhile', async ({ app, page, context }) => {
  await play(app);
  await app.open(HARD);
  await app.press('My puzzles');
  const other = new App(await context.newPage(), app.server);
  await other.page.goto(app.server.url);
  await other.shows(HARD);
  await other.resume(/1 of 51 filled/);
  await other.type(1, 4, '6');
  await other.page.close();
  const item = page.locator('#my-list li', { hasText: '1 of 51 filled' });
  for (const name of ['Delete', 'Restore']) await item.getByRole('button', { name }).click();
  await app.press('Close');
  await app.resume(/2 of 51 filled/);
  await app.shows(`5346${PUZZLE.slice(4)}`);
});

test('the input of the command opens once, and spares work on it @server', async ({
  app,
  page,
}) => {
  await play(app);
  for (const [input, shown] of [
    [PUZZLE, PLAYED],
    [HARD, HARD],
  ]) {
    await app.server.stop();
    await app.server.start(input);
    await page.reload({ waitUntil: 'networkidle' });
    await app.shows(shown);
  }
  await app.resume(/1 of 51 filled/);
  await page.reload({ waitUntil: 'networkidle' });
  await app.shows(PLAYED);
});

// What a release has stored must open in every later one, so these texts never change.
test('saved state and links of version 1 open whole', async ({ app, page }) => {
  await app.open();
  await app.says('verdict-detail', 'rated');
  await page.waitForFunction(() => !window.calls.pending);
  await page.evaluate(() => {
    localStorage['ninefold.games'] =
      '{"version":1,"index":1,"games":[{"p":"1...............","box":"2x2"},' +
      '{"p":"1...............","box":"2x2","alphabet":"lower-case","entries":".2..............",' +
      '"forbidden":"---------------4","marks":"--3-------------","struck":"--4-------------",' +
      '"name":"Small"}]}';
    localStorage['ninefold.settings'] = '{"version":1,"view":"play","theme":"dark","cell":2}';
  });
  await page.reload();
  await app.shows('ab..............');
  await app.says('name', 'Small');
  await expect(app.cell(1, 3)).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.cell(4, 4)).toHaveAccessibleName(/marks a b c$/);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/own notes c, marks c$/);

  await page.goto(`${app.server.url}#v=1&p=6${'.'.repeat(35)}&box=3x2&name=Tall+%26+thin`);
  await app.says('name', 'Tall & thin');
  await app.cell(1, 1).click();
  await expect(app.cell(3, 2)).toHaveClass(/peer/);
});

test('all that the release stored opens', async ({ app, page }) => {
  test.skip(!process.env.NINEFOLD_CORPUS, 'NINEFOLD_CORPUS is not set');
  const stored = JSON.parse(readFileSync(`${process.env.NINEFOLD_CORPUS}/stored/page-v1.json`));
  const { games } = JSON.parse(stored['ninefold.games']);
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(app.server.url);
  await app.shows(PLAYED);
  for (const [name, game] of new Map(games.map((game) => [game.name, game]))) {
    await app.resume(name);
    await app.shows(
      [...game.p].map((clue, cell) => (clue === '.' && game.entries?.[cell]) || clue).join(''),
    );
    const shown = (await app.labels()).map((it) =>
      /marks ([\d ]+)/.exec(it)?.[1].replaceAll(' ', ''),
    );
    expect(shown.join('-')).toBe(game.marks ?? '-'.repeat(80));
  }
  await app.press('Undo');
  await expect(app.cell(2, 2)).toHaveAccessibleName(/marks 2 4 7,/);
});

for (const stored of [
  '{"version":1,"ind',
  '{"version":99}',
  '{"version":1,"index":0,"games":[{}]}',
]) {
  test(`saved state like ${stored} is kept aside and reported`, async ({ app, page }) => {
    await app.open();
    await page.evaluate((stored) => (localStorage['ninefold.games'] = stored), stored);
    await page.reload();
    await app.says('alerts', 'cannot be read');
    await app.says('verdict', 'One solution');
    await app.paste(HARD);
    await app.shows(HARD);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(stored);
  });
}

test('two tabs do not write over each other', async ({ app, page, context }) => {
  await play(app);
  const other = new App(await context.newPage(), app.server);
  await other.page.goto(app.server.url);
  await other.type(9, 1, '3');
  await expect(app.cell(9, 1)).toHaveAccessibleName(/3, your entry/);
  await other.paste(MISTYPED);
  await other.shows(MISTYPED);
  await page.reload();
  await expect(app.cell(9, 1)).toHaveAccessibleName(/3, your entry/);
});

test('undoing a stray clue returns to the game itself', async ({ app, page }) => {
  await play(app);
  await app.view('Enter');
  await app.type(1, 4, '6');
  await app.says('toast', 'a copy');
  await app.press('Undo');
  await expect(app.button('Undo')).toBeEnabled();
  await app.press('My puzzles');
  await expect(page.locator('#my-list').getByText('1 of 51 filled')).toHaveCount(1);
});

test('a game that is shared and pasted back is resumed', async ({ app }) => {
  await play(app);
  await app.type(1, 3, 'c', '1');
  await app.paste(await app.shared('json'));
  await app.says('toast', 'You had begun');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/coloured yellow/);
});

test('Undo after Start again brings the time back', async ({ app, page }) => {
  await page.clock.install();
  await play(app);
  await page.clock.runFor(125_000);
  await app.press('Start again');
  await app.says('time', '0:0');
  await app.press('Undo');
  await app.says('time', '2:');
});
