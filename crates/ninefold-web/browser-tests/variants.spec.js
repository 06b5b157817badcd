import { expect, test } from './support.js';
import { KILLER, KILLER_SOLUTION, cagesOf, drag, swipe } from './variants.js';

async function begin(app, size, tool) {
  await app.open();
  await app.menu('Open');
  await app.press(size);
  await app.says('verdict', 'Type the clues');
  if (tool) await take(app, tool);
}

const take = (app, label) => app.page.getByLabel('What to enter').selectOption({ label });

async function openKiller(app, text = KILLER) {
  await app.open();
  await app.paste(text);
  await app.says('verdict-detail', '15 cages');
}

/** Those that were last saved. */
function hasRules(app, ...rules) {
  const read = () => {
    const stored = JSON.parse(localStorage.getItem(`ninefold.game.${history.state.game}`));
    return stored.game.rules?.split(';') ?? [];
  };
  return expect.poll(() => app.page.evaluate(read)).toEqual(rules);
}

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a killer is entered, hinted at, shared and opened', async ({ app, page, context }) => {
    await begin(app, '6×6', 'Cages');
    const device = await context.newCDPSession(page);
    for (const { cells, total } of cagesOf(KILLER)) {
      await swipe(app, device, cells);
      await expect(page.locator('.cell.picked')).toHaveCount(cells.length);
      for (const figure of total) await app.button(figure).tap();
    }
    await app.says('verdict', 'One solution');
    await app.says('verdict-detail', '15 cages · Medium');
    await expect(page.locator('#board')).toBeInViewport({ ratio: 0.99 });

    await app.button('Play it myself').tap();
    await app.showStep();
    await app.says('advice-text', 'in two cells is');

    const link = await app.shared('link');
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await app.says('verdict-detail', '15 cages');
    await app.button('Solve').tap();
    await app.shows(KILLER_SOLUTION);
  });
});

test('totals that do not add up are told, and mended @main', async ({ app }) => {
  await openKiller(app, KILLER.replace('e=8', 'e=6'));
  await app.says('verdict', 'The totals do not add up');
  await app.says('findings', 'The cages total 124, and a full grid totals 126.');
  await app.page.locator('#fixes button').first().click();
  await app.says('verdict', 'One solution');
  await app.press('Undo');
  await app.says('verdict', 'The totals do not add up');
  await take(app, 'Cages');
  await app.cell(3, 2).click();
  await app.press('8');
  await app.says('verdict', 'One solution');
});

test('rules are drawn with the keyboard alone', async ({ app }) => {
  await begin(app, '9×9', 'Cages');
  await app.type(1, 1, 'Shift+ArrowRight', '1', '7', 'ArrowDown', 'Shift+ArrowDown', '4');
  await hasRules(app, 'cage 17 r1c1 r1c2', 'cage 4 r2c2 r3c2');
  await app.type(1, 2, 'Delete');
  await take(app, 'Thermos');
  await app.type(5, 5, ' ', 'ArrowRight', 'ArrowDown', 'Shift+ArrowRight', 'Enter');
  await hasRules(app, 'cage 4 r2c2 r3c2', 'thermo r5c5 r6c6 r6c7');
  await app.page.keyboard.press('ControlOrMeta+z');
  await hasRules(app, 'cage 4 r2c2 r3c2');
});

test('lines, dots and switches are drawn, and taken off', async ({ app, page }) => {
  await begin(app, '9×9', 'Arrows');
  await drag(app, [1, 1], [3, 3], [3, 4]);
  await take(app, 'White dots');
  await drag(app, [5, 5], [5, 6]);
  await take(app, 'Black dots');
  for (const cell of [
    [5, 6],
    [5, 5],
    [9, 1],
    [9, 2],
  ])
    await app.cell(...cell).click();
  await drag(app, [9, 1], [9, 2]);
  await take(app, 'Sandwiches');
  await drag(app, [7, 2], [7, 3]);
  await page.keyboard.type('15');
  await page.getByText('Rules of the whole grid').click();
  await page.getByLabel('Anti-king').check();
  await hasRules(
    app,
    'anti-king',
    'arrow r1c1 = r2c2 r3c3 r3c4',
    'black-dot r5c6 r5c5',
    'sandwich 15 r7',
  );
  await app.says('enter .rules', 'Cells that touch at a corner differ.');
});

test('a rule that cannot be is refused with its cause', async ({ app }) => {
  app.expectsRefusal = true;
  await begin(app, '4×4', 'Entropic lines');
  await drag(app, [1, 1], [1, 4]);
  await app.says('toast', 'That cannot be drawn');
  await hasRules(app);
});

test('a jigsaw is painted region by region', async ({ app }) => {
  await begin(app, '5×5 jigsaw');
  await drag(app, [1, 1], [1, 3], [2, 3]);
  await app.press('Add');
  await app.says('toast', 'A region has 5 cells, and this has 4.');
  await app.cell(2, 2).click();
  await drag(app, [1, 4], [1, 5], [2, 5], [2, 4], [3, 4]);
  await drag(app, [2, 1], [5, 1], [5, 2]);
  await drag(app, [4, 2], [3, 2], [3, 3], [5, 3]);
  await app.says('enter .rules', 'Each outlined region');
  await hasRules(app, 'jigsaw 1112231122344253445533455');
  await app.cell(1, 1).focus();
  await app.press('Erase');
  await app.says('enter .rules', 'There are no boxes.');
});

test('Play lists a cage’s combinations, and shows a broken rule at once', async ({ app, page }) => {
  await openKiller(app);
  await app.view('Play');
  await app.cell(1, 2).click();
  await app.says('combinations', '8 in 2 cells: 26, 35');
  await app.type(1, 2, '2');
  await expect(page.locator('#combinations')).toHaveText('8 in 2 cells: 26');
  await app.type(1, 3, '5');
  await app.says('advice', 'A rule is broken');
  await expect(page.locator('.cell.clash')).toHaveCount(2);
});

test('Learn, Watch, a reload and My puzzles keep the rules', async ({ app, page }) => {
  await openKiller(app);
  await app.view('Learn');
  await app.press('Last step');
  await app.shows(KILLER_SOLUTION);
  await app.view('Watch');
  await app.press('Skip to the end');
  await app.shows(KILLER_SOLUTION);
  await app.view('Enter');
  await app.press('Clear');
  await page.reload();
  await app.resume(/Killer/);
  await app.says('verdict-detail', '15 cages');
  await app.paste(await app.shared('sudokupad'));
  await app.says('verdict', 'One solution');
});

test('New puzzle makes a variant of a difficulty', async ({ app, page }) => {
  await app.open();
  await app.press('New puzzle');
  await page.locator('#new-variants').getByLabel('Killer').check();
  await expect(page.getByLabel('Kind')).not.toContainText('X-Wing');
  await page.getByLabel('Kind').selectOption('medium');
  await app.press('Make it');
  await app.says('name', 'Medium killer');
  await app.view('Enter');
  await app.says('verdict-detail', 'cages · Medium');
});

test('rules in words stay text, and leave no verdict until they are dropped', async ({ app }) => {
  await app.open();
  await app.paste('{"puzzle": "1...............", "rules_text": "<b>No twins.</b>"}');
  await app.says('verdict', 'It may have other rules');
  await app.page.reload();
  await app.says('enter .rules', '<b>No twins.</b>');
  await app.press('Go by the listed rules alone');
  await app.says('verdict', '72 solutions');
});
