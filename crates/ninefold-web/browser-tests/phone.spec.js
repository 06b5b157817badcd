// On a small screen the board, the controls and what the page has just said are in view together.

import { MISTYPED, PUZZLE, SOLUTION, expect, test } from './support.js';

const whole = { ratio: 0.99 };

const places = (page) =>
  page
    .locator('#board, .controls button')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

async function inView(page, ...ids) {
  const controls = await page.locator('.controls:visible').all();
  for (const part of [...controls, ...['board', ...ids].map((id) => page.locator(`#${id}`))]) {
    await expect(part).toBeInViewport(whole);
  }
}

for (const [width, height] of [
  [360, 640],
  [390, 720],
  [640, 360],
  [844, 390],
  [768, 1024],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('every answer is in view, and no control moves', async ({ app, page }) => {
      await app.open(MISTYPED);
      await inView(page, 'verdict');
      await app.open(PUZZLE, 'Play');
      const before = await places(page);
      expect(before[0].width).toBeGreaterThan(300);
      for (const [index, name] of ['Hint', 'Which technique?', 'Show the step'].entries()) {
        await app.button(name).tap();
        await app.says('advice-title', `hint ${index + 1}`);
        await expect(page.locator('.cell.region')).toHaveCount(index < 2 ? 9 : 0);
        await inView(page, 'advice-title', 'advice-text');
        expect(await places(page)).toEqual(before);
      }
      await app.cell(1, 3).tap();
      for (const name of ['1', 'Pencil marks', 'Find mistakes']) await app.button(name).tap();
      await app.says('advice-title', '1 mistake');
      await inView(page, 'advice-title', 'advice-text');
      await app.button('Start again').tap();
      await inView(page, 'toast');
      expect(await places(page)).toEqual(before);

      await app.view('Learn');
      await app.button('Next').tap();
      await inView(page, 'step-title', 'step-text');
      await app.view('Watch');
      await app.button('Step').tap();
      await inView(page, 'event');
    });
  });
}

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a whole puzzle is opened and played', async ({ app, page }) => {
    await app.open();
    await app.menu('Open');
    await app.button(/An easy one/).tap();
    await app.button('Play it myself').tap();
    for (const [cell, digit] of [...SOLUTION].entries()) {
      if (PUZZLE[cell] !== '.') continue;
      await app.cell(Math.floor(cell / 9) + 1, (cell % 9) + 1).tap();
      await app.button(digit).tap();
    }
    await app.says('advice-title', 'Solved');
    await inView(page, 'advice-title');
  });
});
