import { gzipSync } from 'node:zlib';
import { HARD, MISTYPED, POINTING, PUZZLE, SOLUTION, expect, test } from './support.js';

test('the first screen has a puzzle, and one button solves it @main', async ({ app }) => {
  await app.open();
  await app.says('verdict', 'One solution');
  await app.press('Solve');
  await expect.poll(() => app.line()).toMatch(/^[1-9]{81}$/);
});

test('solved digits are red and lighter than clues, and the rating is shown', async ({ app }) => {
  await app.open(PUZZLE);
  await app.press('Solve');
  await app.shows(SOLUTION);
  await expect(app.cell(1, 3).locator('.digit')).toHaveCSS('color', 'rgb(193, 32, 26)');
  await expect(app.cell(1, 3).locator('.digit')).toHaveCSS('font-weight', '400');
  await expect(app.cell(1, 1).locator('.digit')).toHaveCSS('font-weight', '700');
  await app.says('verdict-detail', 'Easy, rated 1.2');
  await app.press('Hide the solution');
  await app.shows(PUZZLE);
});

test('several solutions are announced and can be paged through', async ({ app }) => {
  await app.open(MISTYPED);
  await app.press('Solve');
  await app.says('announcer', 'one of several');
  const seen = new Set();
  for (let solution = 1; solution <= 26; solution += 1) {
    await app.says('solution-number', `Solution ${solution} of 26`);
    seen.add(await app.line());
    await app.page.keyboard.press('.');
  }
  expect(seen.size).toBe(26);
  await expect(app.button('Next solution')).toBeDisabled();
});

test('typing clues gives a verdict as it goes @main', async ({ app, page }) => {
  await app.open();
  await app.press('Clear');
  await app.says('verdict', 'Type the clues');
  for (const [index, symbol] of [...PUZZLE].entries()) {
    await page.keyboard.press(symbol === '.' ? '.0 '[index % 3] : symbol);
    if (index === 8) await app.says('verdict', 'or more solutions');
  }
  await app.shows(PUZZLE);
  await app.says('verdict', 'One solution');
  await app.type(1, 3, '1');
  await app.says('verdict', 'No solution');
  await expect(app.cell(1, 3)).toHaveAccessibleName(/suspect/);
  await app.type(1, 3, '5');
  await expect(app.cell(1, 1)).toHaveAccessibleName(/clashes/);
});

test('a fix is applied from the list, and a tap on its cell only selects', async ({
  app,
  page,
}) => {
  await app.open(MISTYPED);
  await expect(app.cell(6, 3)).toHaveAccessibleName(/undecided/);
  await app.cell(6, 3).locator('.fix').click();
  await app.shows(MISTYPED);
  await page.locator('#fixes button').first().click();
  await app.says('verdict', 'One solution');
  await expect(app.cell(6, 3)).toHaveAccessibleName(/5, clue/);

  await app.paste(PUZZLE.replace(/9$/, '7'));
  await page.locator('#fixes').getByText('Change the 7 in r9c9 to 9').click();
  await app.shows(PUZZLE);
});

test('any format can be pasted', async ({ app }) => {
  await app.open();
  const rows = PUZZLE.match(/.{9}/g).map((row) => [...row.replaceAll('.', '0')]);
  await app.paste(`board = [${rows.map((row) => `[${row}]`).join(',\n')}]`);
  await app.shows(PUZZLE);
  await app.paste(
    HARD.match(/.{9}/g)
      .map((row) => `> ${[...row].join(' ')}`)
      .join('\n'),
  );
  await app.shows(HARD);
});

test('a dropped file offers its puzzles, and their titles stay text', async ({ app, page }) => {
  await app.open();
  const title = '<img src=x onerror=alert(1)>';
  const table = `name,puzzle\nFirst,${HARD}\n${title},${PUZZLE}\n`;
  await app.sendFile('drop', 'two.csv.gz', 'application/gzip', gzipSync(table));
  await page.getByRole('dialog').getByText(title).click();
  await app.shows(PUZZLE);
  await expect(page.locator('#name')).toHaveText(title);
  await expect(page.locator('main img, dialog img')).toHaveCount(0);
});

test('packed and UTF-16 files are read', async ({ app }) => {
  await app.open();
  await app.sendFile('drop', 'a.gz', '', gzipSync(HARD));
  await app.shows(HARD);
  await app.sendFile('drop', 'a.txt', '', Buffer.from(`\uFEFF${PUZZLE}`, 'utf16le'));
  await app.shows(PUZZLE);
  await app.sendFile('drop', 'a.txt', '', `\uFEFF${HARD}`);
  await app.shows(HARD);
});

test('a picture or nonsense gets a message and leaves the board', async ({ app }) => {
  await app.open(PUZZLE);
  await app.sendFile('paste', 'image.png', 'image/png', '\x89PNG');
  await app.says('alerts', 'cannot be read as a picture');
  await app.paste(HARD.slice(1));
  await app.says('alerts', 'found 80');
  await app.sendFile('drop', 'blob', '', Buffer.alloc(500));
  await app.says('alerts', '“blob” has no puzzle');
  await app.shows(PUZZLE);
});

test('an example can be picked', async ({ app }) => {
  await app.open();
  await app.press('Open');
  await app.press(/Inkala/);
  await app.shows(HARD);
});

test('an empty grid of another size opens ready for its clues', async ({ app }) => {
  await app.open(PUZZLE, 'Play');
  await app.press('Open');
  await app.press('4×4');
  await app.shows('.'.repeat(16));
  await app.says('verdict', 'Type the clues');
});

test('puzzles are numbered with the damaged ones', async ({ app }) => {
  await app.open();
  await app.paste(`${HARD}\n${HARD.slice(1)}\n${PUZZLE}\n`);
  await app.press(/Puzzle 3/);
  await app.shows(PUZZLE);
});

test('a workbook that is too large is not called damaged', async ({ app, page }) => {
  await app.open();
  const buffer = Buffer.concat([Buffer.from('PK\x03\x04'), Buffer.alloc(10 << 20)]);
  await page
    .locator('#file')
    .setInputFiles({ name: 'big.xlsx', mimeType: 'application/zip', buffer });
  await app.says('alerts', 'larger than the 8 MB');
});

test('several solutions may come from a mistyped clue', async ({ app }) => {
  await app.open(POINTING.replace('65', '15'));
  await app.says('findings', 'mistyped');
  await app.says('fixes', 'Change the 1 in r1c5 to 6');
});

test('true candidates follow each change, and are counted for the selected cell', async ({
  app,
  page,
}) => {
  await app.open(SOLUTION.replace('761423426853791', '76.42.42685.79.'));
  const choice = page.getByLabel('Show the true candidates');
  await choice.check();
  await app.cell(4, 6).click();
  await app.says('candidate-counts', 'r4c6 has 1 in 1 solution, 3 in 1.');
  await expect(app.cell(5, 9)).toHaveAccessibleName(/marks 1 3/);
  await app.type(4, 6, '3');
  await expect(app.cell(5, 9)).toHaveAccessibleName(/marks 3$/);
  await app.press('Clear');
  await expect(choice).not.toBeChecked();
});
