// A seeded random player. It runs inside the page, to make thousands of moves quickly, and it knows
// only what the page shows.

import { execFileSync } from 'node:child_process';
import { BINARY, CHAINS, POINTING, PUZZLE, expect, test } from './support.js';

const ACTIONS = 250;
/** Both hosts have the same page, so one of them takes a short walk. */
const LEGS = { server: 6, site: 2 };

async function walk({ state, solutions, actions }) {
  const { boards, counts } = state;
  const random = (below) => {
    state.seed = (Math.imul(state.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((state.seed / 2 ** 32) * below);
  };
  const pick = (list) => list[random(list.length)];
  const check = (holds, fault) => {
    if (!holds) throw new Error(`${fault} (seed ${state.seed})`);
  };
  const settle = async () => {
    do await window.scheduler.postTask(() => {});
    while (window.calls.pending);
  };
  const text = (id) => document.getElementById(id).textContent;
  const cells = () => [...document.querySelectorAll('[role=gridcell]')];
  const clues = () =>
    cells()
      .map((it) => (it.matches('.given') ? it.textContent : '.'))
      .join('');
  const key = (key, init) => {
    const code = /\d/.test(key) ? `Digit${key}` : '';
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key, code, bubbles: true, ...init }),
    );
    return settle();
  };
  const type = (cell, digit, shiftKey) => {
    cells()[cell].focus();
    return key(String(digit), { shiftKey });
  };
  const board = async () => {
    await key('Escape');
    return cells()
      .map((it) => it.ariaLabel)
      .join('\n');
  };
  const blank = () => pick([...state.puzzle].flatMap((clue, cell) => (clue === '.' ? [cell] : [])));
  const right = (cell) => solutions[state.puzzle][cell];

  const checkMistakes = () => {
    for (const [cell, { ariaLabel: label }] of cells().entries()) {
      if (!label.includes('a mistake')) continue;
      const shown = /(\d), your entry/.exec(label)?.[1];
      const crossed = /crossed out ([\d ]+)/.exec(label)?.[1] ?? '';
      check(shown ? shown !== right(cell) : crossed.includes(right(cell)), `unseen: ${label}`);
      counts.mistakes += 1;
    }
  };
  const mend = async () => {
    for (const [cell, { ariaLabel }] of cells()
      .map(({ ariaLabel }) => ({ ariaLabel }))
      .entries()) {
      if (ariaLabel.includes('a mistake')) await type(cell, 0);
    }
  };
  const showStep = async () => {
    await key('Escape');
    for (let level = 0; level < 3; level += 1) await key('h');
    checkMistakes();
    return text('hint') === 'Make the step' ? text('advice-text') : undefined;
  };
  const obey = async () => {
    const hint = await showStep();
    if (!hint) return mend();
    const moves = [...document.querySelectorAll('.cell .placed, .cell .struck')].map((mark) => [
      cells().indexOf(mark.parentNode),
      mark.textContent,
      mark.matches('.struck'),
    ]);
    if (random(2)) await key('h');
    else for (const move of moves) await type(...move);
    check((await showStep()) !== hint, `repeated: ${hint}`);
    counts.hints += 1;
  };
  const switchPuzzle = async () => {
    boards[state.puzzle] = await board();
    state.puzzle = pick(Object.keys(solutions));
    location.hash = `v=1&p=${state.puzzle}`;
    while (location.hash) await settle();
    await settle();
    if (boards[state.puzzle]) check(boards[state.puzzle] === (await board()), 'a game was lost');
    counts.returns += 1;
  };
  const undo = async () => {
    for (let times = 1 + random(6); times > 0; times -= 1) await key('z', { ctrlKey: true });
  };
  const choices = [
    (cell) => type(cell, right(cell)),
    (cell) => type(cell, random(3) ? right(cell) : 1 + random(9)),
    (cell) => type(cell, 1 + random(9), true),
    (cell) => type(cell, right(cell), true),
    (cell) => type(cell, 0),
    () => key('f'),
    () => key('y', { ctrlKey: true }),
    () => key('m').then(checkMistakes).then(mend),
    () => (random(12) ? switchPuzzle() : settle(document.getElementById('restart').click())),
    undo,
    obey,
    obey,
  ];

  await settle();
  if (state.last) check(state.last === (await board()), 'a reload lost work');
  for (let action = 0; action < actions; action += 1) {
    await pick(choices)(blank());
    check(clues() === state.puzzle, 'the puzzle changed');
  }
  return { ...state, last: await board() };
}

test('no game is lost, no obeyed hint repeats, and each mistake is on show', async ({
  app,
  page,
  host,
}) => {
  test.slow();
  const solve = (puzzle) => [puzzle, String(execFileSync(BINARY, ['solve', puzzle])).trim()];
  const solutions = Object.fromEntries([PUZZLE, POINTING, CHAINS].map(solve));
  await app.open(PUZZLE, 'Play');
  let state = {
    seed: 1,
    puzzle: PUZZLE,
    boards: {},
    counts: { hints: 0, mistakes: 0, returns: 0 },
  };
  for (let leg = 0; leg < LEGS[host]; leg += 1) {
    await page.reload();
    await app.says('advice-title', /./);
    state = await page.evaluate(walk, { state, solutions, actions: ACTIONS });
  }
  for (const count of Object.values(state.counts)) expect(count).toBeGreaterThan(8 * LEGS[host]);
});
