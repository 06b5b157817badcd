// A puzzle with the player's work on it. Every change makes a new one, so undo only has to keep
// the old.

/** @import { Shape, Step } from './answers.js' */

/**
 * Lists are by cell.
 * @typedef {object} Game
 * @property {string} name
 * @property {[rows: number, columns: number]} box
 * @property {string} alphabet
 * @property {number[]} givens
 * @property {number[][]} forbidden Digits that the puzzle itself rules out.
 * @property {number[]} entries
 * @property {number[][]} marks The pencil marks that show. Written by hand, they may be only some.
 * @property {number[][]} struck The marks that the player has taken away. Hints heed only these.
 */

export const LARGEST_SIDE = 25;

/**
 * The sizes on offer.
 * @type {Game['box'][]}
 */
export const BOXES = [
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 3],
  [3, 4],
  [4, 4],
  [5, 5],
];

/**
 * @param {Pick<Game, 'box'>} game
 * @returns {number}
 */
export function sideOf({ box }) {
  return box[0] * box[1];
}

/**
 * @param {Pick<Game, 'box'>} game
 * @returns {boolean} Whether it is 9×9, which alone has a rating and every technique.
 */
export function isClassic(game) {
  return sideOf(game) === 9;
}

/**
 * @param {Game['box']} box
 * @returns {Game}
 */
export function emptyGame(box) {
  const blanks = Array.from({ length: sideOf({ box }) ** 2 }, () => 0);
  const none = blanks.map(() => []);
  const work = { entries: blanks, marks: none, struck: none };
  return { name: '', box, alphabet: 'canonical', givens: blanks, forbidden: none, ...work };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function restarted(game) {
  const { entries, marks, struck } = emptyGame(game.box);
  return { ...game, entries, marks, struck };
}

/**
 * @param {Game} game
 * @returns {boolean} Whether the player has written anything.
 */
export function isBegun({ entries, marks }) {
  return entries.some(Boolean) || marks.some((digits) => digits.length);
}

/**
 * @param {Game} a
 * @param {Game} b
 * @returns {boolean}
 */
export function isSamePuzzle(a, b) {
  /** @param {Game} game */
  const puzzle = (game) => JSON.stringify([game.box, game.givens, game.forbidden]);
  return puzzle(a) === puzzle(b);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit Or 0, to erase.
 * @returns {Game}
 */
export function withGiven(game, cell, digit) {
  if (!digit && !game.givens[cell]) return game;
  const cleared = erased(erased(game, cell), cell);
  const forbidden = game.forbidden.with(cell, []);
  return { ...cleared, givens: game.givens.with(cell, digit), forbidden };
}

/**
 * Also takes the digit from the marks of the cell's peers.
 * @param {Game} game
 * @param {Shape} shape
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withEntry(game, shape, cell, digit) {
  const marks = game.marks.map((digits, other) =>
    shape.peers[cell].has(other) ? without(digits, digit) : digits,
  );
  return { ...game, entries: game.entries.with(cell, digit), marks };
}

/**
 * Erases the entry or, if there is none, the marks.
 * @param {Game} game
 * @param {number} cell
 * @returns {Game}
 */
export function erased(game, cell) {
  if (game.entries[cell]) return { ...game, entries: game.entries.with(cell, 0) };
  return { ...game, marks: game.marks.with(cell, []), struck: game.struck.with(cell, []) };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withMarkToggled(game, cell, digit) {
  if (game.marks[cell].includes(digit)) {
    // To rub out a cell's last mark is to think again, not to rule it out.
    return game.marks[cell].length > 1 ? withStruck(game, cell, digit) : erased(game, cell);
  }
  const marks = game.marks.with(cell, including(game.marks[cell], digit));
  return { ...game, marks, struck: game.struck.with(cell, without(game.struck[cell], digit)) };
}

/**
 * @param {Game} game
 * @param {Shape} shape
 * @param {Step} step
 * @returns {Game}
 */
export function withStep(game, shape, step) {
  let next = game;
  for (const { cell, digit } of step.eliminations) next = withStruck(next, cell, digit);
  for (const { cell, digit } of step.placements) next = withEntry(next, shape, cell, digit);
  return next;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
function withStruck(game, cell, digit) {
  const marks = game.marks.with(cell, without(game.marks[cell], digit));
  return { ...game, marks, struck: game.struck.with(cell, including(game.struck[cell], digit)) };
}

/**
 * @param {number[]} digits
 * @param {number} digit
 * @returns {number[]}
 */
function without(digits, digit) {
  return digits.filter((other) => other !== digit);
}

/**
 * @param {number[]} digits
 * @param {number} digit
 * @returns {number[]}
 */
function including(digits, digit) {
  return [...without(digits, digit), digit].sort((a, b) => a - b);
}
