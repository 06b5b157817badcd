import { HARD, PUZZLE, SOLUTION, expect, test } from './support.js';

test('slow work can be cancelled, and tried again @main', async ({ app, page }) => {
  await app.open(PUZZLE);
  const release = await app.hold('explain');
  await app.view('Learn');
  await app.press('Cancel');
  await app.says('step-title', 'Stopped');
  await expect(page.locator('#busy')).toBeHidden();
  await release();
  await app.press('Try again');
  await app.says('step-number', 'Step 1');
});

test('a late answer does not land on a board that has changed', async ({ app, page }) => {
  await app.open(PUZZLE);
  const release = await app.hold('solve');
  await app.press('Solve');
  await app.paste(HARD);
  await app.shows(HARD);
  await release();
  await app.says('verdict-detail', '21 clues');
  await page.waitForTimeout(300);
  expect(await app.line()).toBe(HARD);
});

test('without the server it says so, keeps the board, and carries on later @server', async ({
  app,
}) => {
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

test('a solve that was cancelled does not come back', async ({ app, page }) => {
  await app.open(PUZZLE);
  const release = await app.hold('solve');
  await app.press('Solve');
  await app.press('Cancel');
  await release();
  await app.view('Play');
  await app.view('Enter');
  await app.says('verdict-detail', 'rated');
  await page.waitForTimeout(300);
  expect(await app.line()).toBe(PUZZLE);
});

test('the former puzzle leaves no verdict, name or error behind', async ({ app, page }) => {
  await app.open();
  await app.paste('nonsense');
  await app.says('alerts', 'no puzzle');
  await app.hold('check');
  await app.paste(HARD);
  await app.shows(HARD);
  expect(await page.locator('#name, #verdict, #alerts').allTextContents()).toEqual(
    expect.arrayContaining(['Your puzzle', 'Checking…', '']),
  );
});

test('Cancel is within reach in a dialog', async ({ app }) => {
  await app.open();
  await app.hold('generate');
  await app.press('New puzzle');
  await app.press('Make it');
  await app.press('Cancel');
  await app.says('new-note', 'No puzzle was made');
});

test('a dialog says that the server is away, and revives with it @server', async ({
  app,
  page,
}) => {
  await app.open(PUZZLE);
  await app.server.stop();
  await app.press('Open');
  await app.press('6×6');
  await expect(page.getByRole('dialog')).toContainText('server has stopped');
  await app.press('Close');
  await app.press('New puzzle');
  await expect(app.button('Make it')).toBeDisabled();
  await app.server.start();
  await expect(app.button('Make it')).toBeEnabled();
  await app.shows(PUZZLE);
});
