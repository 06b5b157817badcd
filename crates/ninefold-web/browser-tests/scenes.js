// Each state of the page that is worth looking at, and how to reach it.

import { CHAINS, HEXADECIMAL, MISTYPED, PUZZLE, expect } from './support.js';
import { PHOTO, SMUDGED } from './pictures.js';
import { EVERY_CLUE, KILLER, drag } from './variants.js';

const XY_WING = '3.1..9..5.6.........72...6..1.....5.6.9.1...7...8.........4.81..7...2..9....964..';

async function stepThrough(app, events) {
  await app.page.locator('h1').click();
  for (let i = 0; i < events; i += 1) await app.page.keyboard.press('.');
  await expect(app.page.locator('.node').nth(5)).toBeVisible();
}

export const SCENES = {
  async first(app) {
    await app.open();
    await app.says('verdict-detail', 'rated');
  },
  async solved(app) {
    await app.open(MISTYPED);
    await app.press('Solve');
    await app.says('solution-number', 'Solution 1');
  },
  async mistyped(app) {
    await app.open(MISTYPED);
  },
  async candidates(app) {
    await app.open(MISTYPED);
    await app.page.getByLabel('Show the true candidates').check();
    await app.says('candidate-counts', 'r1c1 has');
  },
  async clash(app) {
    await app.open(PUZZLE);
    await app.type(9, 9, '7');
    await app.says('verdict', 'Clues clash');
  },
  async play(app) {
    await app.open(PUZZLE, 'Play');
    await app.type(1, 3, '1');
    await app.type(1, 4, 'Shift+Digit2', 'Shift+Digit6');
    await app.type(3, 1, '5');
    await app.type(5, 5, '5', 'm');
    await app.says('advice', 'mistakes');
  },
  async hint(app) {
    await app.open(PUZZLE, 'Play');
    await app.press('Candidates');
    await app.showStep();
  },
  async region(app) {
    await app.open(PUZZLE, 'Play');
    await app.press('Hint');
    await app.says('advice', 'hint 1');
  },
  async colours(app) {
    await app.open(PUZZLE, 'Play');
    await app.type(1, 3, '4', 'f', 'c');
    for (const colour of [1, 2, 3, 4, 5, 6]) await app.type(colour + 1, 3, String(colour));
    await app.type(5, 1, 'Shift+ArrowRight');
  },
  async paused(app) {
    await app.open(PUZZLE, 'Play');
    await app.press(/Pause the timer/);
  },
  async large(app) {
    await app.open();
    await app.paste(HEXADECIMAL);
    await app.says('verdict-detail', 'Easy');
    await app.view('Play');
  },
  async killer(app) {
    await app.open();
    await app.paste(KILLER);
    await app.says('verdict-detail', 'Medium');
    await app.view('Learn');
    await app.press(/Innies/);
  },
  async drawing(app) {
    await app.open();
    await app.paste(EVERY_CLUE);
    await app.says('verdict', 'No solution');
    await app.page.getByLabel('What to enter').selectOption('cage');
    await drag(app, [9, 8], [9, 9]);
    await app.press('1');
  },
  async review(app) {
    await app.open();
    await app.sendFile('drop', 'a.png', 'image/png', SMUDGED);
    await app.says('review-text', 'may be misread');
  },
  async corners(app) {
    await app.open();
    await app.sendFile('drop', 'a.jpg', 'image/jpeg', PHOTO);
    await app.press('Corners');
  },
  async mine(app) {
    await app.open(PUZZLE, 'Play');
    await app.type(1, 3, '4');
    await app.menu('My puzzles');
  },
  async wing(app) {
    await app.open(XY_WING, 'Learn');
    await app.press(/XY-Wing/);
  },
  async chain(app) {
    await app.open(CHAINS, 'Learn');
    await app.press(/AIC/);
  },
  async watch(app) {
    await app.open(undefined, 'Watch');
    await app.page.getByLabel('Logic', { exact: true }).selectOption('singles');
    await stepThrough(app, 150);
  },
  async backtrack(app) {
    await app.open(undefined, 'Watch');
    await app.page.getByLabel('Method', { exact: true }).selectOption('backtrack');
    await stepThrough(app, 260);
  },
  async compare(app) {
    await app.open(undefined, 'Watch');
    await app.press('Compare methods');
    await app.says('chart', 'Guided');
  },
  async generate(app) {
    await app.open();
    await app.press('New puzzle');
    await expect(app.button('Make it')).toBeEnabled();
  },
  async open(app) {
    await app.open();
    await app.press('Open');
  },
  async choose(app) {
    await app.open();
    await app.paste(`${PUZZLE} Monday\n${CHAINS.slice(1)}\n${MISTYPED} Wednesday\n`);
    await app.says('choose-note', 'could not be read');
  },
  async share(app) {
    await app.open();
    await app.press('Share');
    await app.page.getByLabel('As', { exact: true }).selectOption('grid');
    await expect(app.page.locator('#shared')).toHaveValue(/\|/);
  },
  async print(app) {
    await app.open(MISTYPED);
    await app.press('Print');
    await app.press('Download PDF');
    await app.says('print-note', 'Multiple solutions');
  },
  async keys(app) {
    await app.open();
    await app.page.keyboard.press('?');
    await expect(app.page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  },
  async warning(app) {
    await app.open();
    await app.paste('nonsense');
    await app.says('alerts', 'no puzzle');
  },
};
