import { HARD, PUZZLE, SOLUTION, expect, test } from './support.js';

test('slow work can be cancelled, and tried again', async ({ app, page }) => {
  await app.open(PUZZLE);
  const release = await app.hold('explain');
  await app.view('Learn');
  await app.press('Cancel');
  await app.says('step-title', 'Stopped');
  await expect(page.locator('#busy')).toBeHidden();
  release();
  await app.press('Try again');
  await app.says('step-number', 'Step 1');
});

test('a late answer does not land on a board that has changed', async ({ app, page }) => {
  await app.open(PUZZLE);
  const release = await app.hold('solve');
  await app.press('Solve');
  await app.paste(HARD);
  await app.shows(HARD);
  release();
  await app.says('verdict-detail', '21 clues');
  await page.waitForTimeout(300);
  expect(await app.line()).toBe(HARD);
});

test('without the server it says so, keeps the board, and carries on later', async ({ app }) => {
  await app.open(`..${SOLUTION.slice(2)}`, 'Play');
  await app.server.stop();
  await app.type(1, 1, '5');
  await app.says('alerts', 'The ninefold server has stopped');
  await app.type(1, 2, '3');
  await app.shows(SOLUTION);
  await app.server.start();
  await app.says('advice', 'Solved');
  await expect(app.page.locator('#alerts')).toBeEmpty();
});
