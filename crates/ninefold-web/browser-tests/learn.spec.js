import {
  CHAINS,
  HARD,
  MISTYPED,
  PUZZLE,
  SEVEN_POINTINGS,
  SOLUTION,
  expect,
  test,
} from './support.js';

test('a hint comes in three stages @main', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.press('Hint');
  await expect(page.locator('#advice-text')).toHaveText('Look at box 2.');
  await expect(page.locator('.unit')).toHaveCount(1);
  await app.press('Which technique?');
  await app.says('advice-title', 'Hidden single');
  await expect(page.locator('.cell .placed')).toHaveCount(0);
  await app.press('Show the step');
  await expect(app.cell(1, 6)).toHaveAccessibleName(/8 \(goes in\)/);
  await app.press('Make the step');
  await expect(app.cell(1, 6)).toHaveAccessibleName(/8, your entry/);
});

test('hints alone finish a puzzle that needs eliminations', async ({ app, page }) => {
  await app.open(undefined, 'Play');
  const advice = page.locator('#advice');
  // One reading serves both tests, since “Solved” may arrive between two, and then nothing changes.
  let before;
  while (!(before = await advice.textContent()).includes('Solved')) {
    await page.keyboard.press('h');
    const hasMovedOn = (before) => document.querySelector('#advice').textContent !== before;
    await page.waitForFunction(hasMovedOn, before, { polling: 5 });
  }
  expect(await app.line()).toMatch(/^[1-9]{81}$/);
});

test('the steps to a digit come one at a time', async ({ app }) => {
  await app.open(SEVEN_POINTINGS, 'Play');
  await app.press('Hint');
  await app.says('advice-text', 'Look at box 9.');
  for (const name of ['Which technique?', 'Show the step']) await app.press(name);
  await app.says('advice-title', 'Pointing (hint 3, step 1 of 2)');
  await app.type(8, 1, '9');
  await app.says('advice-title', 'Naked single (hint 3, step 2 of 2)');
  await app.press('Make the step');
  await expect(app.cell(8, 1)).toHaveAccessibleName(/5, your entry/);
});

test('Learn goes from key step to key step, and back to what a step uses', async ({
  app,
  page,
}) => {
  await app.open(CHAINS, 'Learn');
  await app.press('Next key step');
  await app.says('key-number', 'Key step 1 of');
  const first = await page.locator('#step-number').textContent();
  await page.keyboard.press('k');
  await app.says('key-number', 'Key step 2 of');
  await app.press('Previous key step');
  await app.says('step-number', first);
  await app.open(SEVEN_POINTINGS, 'Learn');
  await app.press('Next');
  await app.press('Uses step 1');
  await app.says('step-title', 'Pointing');
});

test('the explanation goes forth and back to the solution @main', async ({ app, page }) => {
  await app.open(PUZZLE, 'Learn');
  await app.says('step-number', 'Step 1 of 51');
  await app.press('Next');
  await expect(app.cell(1, 6)).toHaveAccessibleName(/8, solved/);
  await page.keyboard.press('ArrowLeft');
  await app.shows(PUZZLE);
  await app.press('Last step');
  await app.shows(SOLUTION);
});

test('a chain has its arrows and struck candidates', async ({ app, page }) => {
  await app.open(CHAINS, 'Learn');
  await app.press(/AIC/);
  await app.says('step-text', 'remove 2 from r9c1');
  await expect(app.cell(9, 1).locator('.struck')).toHaveText('2');
  await expect(page.locator('.link.strong')).toHaveCount(3);
  await expect(page.locator('.link.weak')).toHaveCount(2);
});

test('it starts from the entries, unless they are wrong or unwanted', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.view('Learn');
  await app.says('step-number', 'of 50');
  await app.view('Play');
  await app.type(1, 3, '1');
  await app.view('Learn');
  await app.says('step-title', 'First, a mistake');
  await page.getByLabel('Start from my entries').uncheck();
  await app.says('step-number', 'of 51');
});

test('an improper puzzle gets no made-up path', async ({ app }) => {
  await app.open(MISTYPED, 'Learn');
  await app.says('step-text', 'several solutions');
});

test('a hint names its technique in words', async ({ app }) => {
  await app.open(HARD, 'Play');
  await app.press('Hint');
  await app.press('Which technique?');
  await app.says('advice-title', 'hint 2');
  await expect(app.page.locator('#advice')).not.toContainText(/[a-z]+-chain|-plus/);
});
