import { ANTI_BRUTE_FORCE, HARD, PUZZLE, SOLUTION, expect, test } from './support.js';

const counter = (page, name) => page.locator('#counters div', { hasText: name }).locator('dd');

async function watch(app, puzzle, method) {
  await app.open(puzzle, 'Watch');
  await app.page.getByLabel('Method', { exact: true }).selectOption(method);
}

test('step and step back move the board, the tree and the counters @main', async ({
  app,
  page,
}) => {
  await watch(app, PUZZLE, 'backtrack');
  for (let step = 0; step < 3; step += 1) await app.press('Step');
  await expect(counter(page, 'Guesses')).toHaveText('3');
  await expect(page.locator('.node')).toHaveCount(4);
  await expect(app.cell(1, 6)).toHaveAccessibleName(/4, a guess/);
  await app.press('Step back');
  await app.says('event', 'Guess 2 in r1c4.');
  await expect(page.locator('.node')).toHaveCount(3);
  await expect(app.cell(1, 6)).toHaveAccessibleName(/empty/);
});

test('it plays to the end, frees dead branches, and counts as solve does', async ({
  app,
  page,
}) => {
  await watch(app, PUZZLE, 'backtrack');
  await page.getByRole('slider').press('End');
  await app.press('Play');
  await app.shows(SOLUTION);
  await expect(counter(page, 'Guesses')).toHaveText('4,208');
  await expect(page.locator('.node.standing')).toHaveCount(52);
  expect(await page.locator('.node.dead').count()).toBeLessThan(30);
  await expect(app.button('Play')).toBeVisible();
});

test('pause holds it still', async ({ app, page }) => {
  await watch(app, HARD, 'random');
  await app.press('Play');
  await expect(counter(page, 'Guesses')).not.toHaveText('0');
  await app.press('Pause');
  const before = await page.locator('#counters').textContent();
  await page.waitForTimeout(600);
  await expect(page.locator('#counters')).toHaveText(before);
});

test('a node shows its board, where moves and guesses differ', async ({ app, page }) => {
  await watch(app, HARD, 'guided');
  await app.press('Skip to the end');
  await app.says('event', 'Solved');
  await expect(page.locator('.cell.deduced').first()).toBeVisible();
  await page.locator('.node.standing').nth(2).locator('circle').click();
  await expect(page.locator('.cell.guess')).toHaveCount(2);
  await page.locator('.node.standing').first().press('Enter');
  await app.shows(HARD);
  await expect(counter(page, 'Guesses')).toHaveText('0');
});

test('the level of logic changes the search', async ({ app, page }) => {
  await watch(app, undefined, 'tree');
  await page.getByLabel('Logic', { exact: true }).selectOption('singles');
  await app.press('Skip to the end');
  await app.says('event', 'Solved, with 13 guesses');
  await page.getByLabel('Logic', { exact: true }).selectOption('all');
  await app.press('Skip to the end');
  await app.says('event', 'Solved by logic alone');
});

test('one chart compares the methods @main', async ({ app, page }) => {
  await watch(app, PUZZLE, 'tree');
  await app.press('Compare methods');
  await expect(page.locator('.chart tr')).toHaveCount(4);
  await expect(page.locator('.chart tr').first()).toContainText('4,208 guesses');
});

test('skipping to the end can be paused', async ({ app, page }) => {
  await watch(app, ANTI_BRUTE_FORCE, 'backtrack');
  await app.press('Skip to the end');
  await expect(counter(page, 'Guesses')).not.toHaveText('0');
  await app.press('Pause');
  const before = await page.locator('#counters').textContent();
  await page.waitForTimeout(600);
  await expect(page.locator('#counters')).toHaveText(before);
});

test('a late chart does not open over a new search', async ({ app, page }) => {
  await watch(app, PUZZLE, 'tree');
  const release = await app.hold('compare');
  await app.press('Compare methods');
  await page.getByLabel('Method', { exact: true }).selectOption('guided');
  release();
  await page.waitForTimeout(600);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('Random tells of its limit on guesses', async ({ app, page }) => {
  await watch(app, HARD.replace('8.', '82'), 'random');
  await page.getByLabel('Logic', { exact: true }).selectOption('none');
  await app.press('Skip to the end');
  await app.says('event', 'gave up at its limit');
});
