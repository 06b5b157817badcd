import { PUZZLE, expect, test } from './support.js';

async function make(app, size, kind) {
  await app.press('New puzzle');
  await app.page.getByLabel('Size').selectOption(size);
  await expect(app.button('Make it')).toBeEnabled();
  await app.page.getByLabel('Kind').selectOption(kind);
  await app.press('Make it');
}

test('a new puzzle has the difficulty asked for, and can be undone', async ({ app, page }) => {
  await app.open(PUZZLE);
  await make(app, '9', 'hard');
  await app.says('name', 'Hard puzzle');
  await expect(page.getByRole('tab', { name: 'Play' })).toHaveAttribute('aria-selected', 'true');
  await app.view('Enter');
  await app.says('verdict-detail', 'Hard, rated');
  await app.press('Undo');
  await app.shows(PUZZLE);
});

test('a puzzle for practice needs its technique', async ({ app }) => {
  await app.open();
  await make(app, '9', 'skyscraper');
  await app.says('name', 'Practice: Skyscraper');
  await app.view('Learn');
  await app.says('tally', 'Skyscraper');
});

test('another size is graded by technique', async ({ app }) => {
  await app.open();
  await make(app, '6', 'hidden-single');
  await expect.poll(() => app.line()).toMatch(/^[1-6.]{36}$/);
  await app.view('Enter');
  await app.says('verdict', 'One solution');
});
