import { HARD, MISTYPED, PUZZLE, expect, test } from './support.js';

const PLAYED = `534${PUZZLE.slice(3)}`;

async function play(app) {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.type(1, 4, 'Shift+Digit2');
}

test('a reload and a restart lose nothing, undo included', async ({ app, page }) => {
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

test('loading another puzzle can be undone', async ({ app }) => {
  await play(app);
  await app.paste(HARD);
  await app.shows(HARD);
  await app.press('Undo');
  await app.shows(PLAYED);
});

test('the input of the command opens once, and spares work on it', async ({ app, page }) => {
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
  await app.press('Undo');
  await page.reload({ waitUntil: 'networkidle' });
  await app.shows(PLAYED);
});

test('the puzzle is copied as text and as a link', async ({ app, page }) => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.open(HARD);
  await app.press('Share');
  await expect(page.locator('#shared')).toHaveValue(HARD);
  await app.press('Copy');
  await expect.poll(clipboard).toBe(HARD);
  await page.getByLabel('As', { exact: true }).selectOption('link');
  await app.press('Copy');
  await expect.poll(clipboard).toBe(`${app.server.url}#v=1&p=${HARD}`);
});

test('a link that cannot be read says why', async ({ app, page }) => {
  await app.open(PUZZLE);
  await page.goto(`${app.server.url}#v=2&p=${HARD}`);
  await app.says('alerts', 'newer version');
  await page.goto(`${app.server.url}#v=1&p=${HARD.slice(1)}`);
  await app.says('alerts', '80 cells');
  await app.shows(PUZZLE);
});

// What a release has stored must open in every later one, so these texts never change.
test('saved state and links of version 1 open whole', async ({ app, page }) => {
  await app.open();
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
  await app.press('Fill in marks');
  await expect(app.cell(4, 4)).toHaveAccessibleName(/marks a b c$/);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/marks c$/);

  await page.goto(`${app.server.url}#v=1&p=6${'.'.repeat(35)}&box=3x2&name=Tall+%26+thin`);
  await app.says('name', 'Tall & thin');
  await app.cell(1, 1).click();
  await expect(app.cell(3, 2)).toHaveClass(/peer/);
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

test('two tabs do not write over each other', async ({ app, context }) => {
  await play(app);
  const other = await context.newPage();
  await other.goto(`${app.server.url}#v=1&p=${MISTYPED}`);
  await app.shows(MISTYPED);
  await app.press('Undo');
  await app.shows(PLAYED);
});
