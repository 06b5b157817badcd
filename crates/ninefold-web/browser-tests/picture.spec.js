import { readFileSync } from 'node:fs';
import { PUZZLE, SOLUTION, expect, test } from './support.js';
import { PHOTO, SMUDGED, TWO } from './pictures.js';

test('a photo is read, shown beside the board, and solved @main', async ({ app, page }) => {
  await app.open();
  await app.sendFile('drop', 'photo.jpg', 'image/jpeg', PHOTO);
  await app.shows(PUZZLE);
  await app.says('review-text', 'No cell is in doubt');
  await expect(page.getByRole('img', { name: 'The grid in your picture' })).toBeInViewport();
  await app.press('Done');
  await app.press('Solve');
  await app.shows(SOLUTION);
});

test('a doubtful cell is marked, and is corrected with one key', async ({ app }) => {
  await app.open();
  await app.sendFile('paste', 'image.png', 'image/png', SMUDGED);
  await app.says('review-text', '1 cell may be misread: r1c2');
  await expect(app.cell(1, 2)).toHaveAccessibleName(/may be misread/);
  await app.press('3');
  await app.says('review-text', 'No cell is in doubt');
  await app.shows(PUZZLE);
  await app.press('To entry');
  await expect(app.cell(1, 2)).toHaveAccessibleName(/3, your entry/);
});

test('the camera takes a page of two, and each can be chosen', async ({ app, page }) => {
  await app.open();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.press('Read a photo'),
  ]);
  await chooser.setFiles({ name: 'two.png', mimeType: 'image/png', buffer: TWO });
  await expect(page.locator('#choices li')).toHaveCount(2);
  await app.press(/Puzzle 2/);
  await app.says('verdict', 'One solution');
  await expect(page.locator('#review')).toBeVisible();
});

test('where no grid is found, its corners are asked for', async ({ app }) => {
  await app.open(PUZZLE);
  const icon = readFileSync(new URL('../page/icon.svg', import.meta.url));
  await app.sendFile('drop', 'icon.svg', 'image/svg+xml', icon);
  await app.says('corners-fault', 'No grid was found');
  await app.press('Close');
  await app.shows(PUZZLE);
});

test('corners that are dragged into place give the puzzle', async ({ app, page }) => {
  await app.open();
  await app.sendFile('drop', 'a.jpg', '', PHOTO);
  await app.press('Corners');
  const handle = app.button('Top left corner');
  const { x, y } = await handle.boundingBox();
  const dragTo = async (place) => {
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(x + 22 + place, y + 22 + place);
    await page.mouse.up();
    await app.press('Read it');
  };
  await dragTo(300);
  await expect(page.locator('#corners-fault')).not.toBeEmpty();
  await dragTo(3);
  await expect(page.locator('#corners-dialog')).toBeHidden();
  await app.shows(PUZZLE);
});
