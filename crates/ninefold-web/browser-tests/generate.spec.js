import { PUZZLE, expect, test } from './support.js';

async function make(app, size, kind) {
  await app.press('New puzzle');
  await app.page.getByLabel('Size').selectOption(size);
  await expect(app.button('Make it')).toBeEnabled();
  await app.page.getByLabel('Kind').selectOption(kind);
  await app.press('Make it');
}

test('a new puzzle has the difficulty asked for, and spares the last @main', async ({
  app,
  page,
}) => {
  await app.open(PUZZLE);
  await make(app, '9', 'hard');
  await app.says('name', 'Hard puzzle');
  await expect(page.getByRole('tab', { name: 'Play' })).toHaveAttribute('aria-selected', 'true');
  await app.view('Enter');
  await app.says('verdict-detail', 'Hard, rated');
  await app.resume(/Your puzzle/);
  await app.shows(PUZZLE);
});

test('a puzzle for practice needs its technique', async ({ app }) => {
  await app.open();
  await make(app, '9', 'skyscraper');
  await app.says('name', 'Practice: Skyscraper');
  await app.view('Learn');
  await app.says('tally', 'Skyscraper');
});

test('another size is graded too', async ({ app }) => {
  await app.open();
  await make(app, '6', 'medium');
  await expect.poll(() => app.line()).toMatch(/^[1-6.]{36}$/);
  await app.view('Enter');
  await app.says('verdict-detail', 'Medium');
});

test('a small grid offers no technique that it never needs', async ({ app, page }) => {
  await app.open();
  await app.press('New puzzle');
  await page.getByLabel('Size').selectOption('6');
  await expect(page.getByLabel('Kind')).toContainText('Naked triple');
  await expect(page.getByLabel('Kind')).not.toContainText(/quad|Hidden triple|Jellyfish/);
});

test('the puzzle of the day is the same all day, and new the next', async ({ app, page }) => {
  const lines = [];
  for (const time of ['2027-03-01T08:00', '2027-03-01T22:00', '2027-03-02T08:00']) {
    await page.clock.setFixedTime(new Date(time));
    await app.open(PUZZLE, 'Enter');
    await app.press('New puzzle');
    await app.press('Medium');
    await app.says('name', `Medium, ${time[9]} Mar 2027`);
    lines.push(await app.line());
    await app.view('Enter');
    await app.says('verdict-detail', 'Medium, rated');
  }
  expect([lines[0] === lines[1], lines[1] === lines[2]]).toEqual([true, false]);
});
