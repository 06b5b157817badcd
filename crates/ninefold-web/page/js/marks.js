// Pencil marks. Candidates are not kept: they are what the digits on the board leave, less those
// that the player has struck. So they follow the entries both ways, and never go stale.

import { changed, digitsOf, hasAny, withEntry } from './game.js';

/** @import { Shape, Step } from './answers.js' */
/** @import { Game } from './game.js' */

/**
 * @param {Game} game
 * @returns {boolean} A puzzle that is set by its candidates always shows them.
 */
export function showsCandidates(game) {
  return game.showsCandidates || hasAny(game.forbidden);
}

/**
 * @param {Game} game
 * @param {Shape} shape
 * @returns {number[][]} The digits that each blank cell's peers and the puzzle allow, struck or not.
 */
export function allowed(game, { symbols, peers }) {
  const [digits, all] = [digitsOf(game), symbols.map((_, index) => index + 1)];
  return digits.map((digit, cell) => {
    if (digit) return [];
    const taken = new Set([
      ...game.forbidden[cell],
      ...Array.from(peers[cell], (it) => digits[it]),
    ]);
    return all.filter((other) => !taken.has(other));
  });
}

/**
 * @param {Game} game
 * @param {Shape} shape
 * @returns {number[][]}
 */
export function candidates(game, shape) {
  return allowed(game, shape).map((digits, cell) =>
    digits.filter((digit) => !game.struck[cell].includes(digit)),
  );
}

/**
 * Turns a mark over in blank cells: a candidate if they show, and otherwise a note.
 * @param {Game} game
 * @param {Shape} shape
 * @param {number[]} cells
 * @param {number} digit
 * @returns {Game}
 */
export function withMarkToggled(game, shape, cells, digit) {
  const possible = allowed(game, shape);
  const open = cells.filter((cell) => possible[cell].includes(digit));
  const struck = open.filter((cell) => game.struck[cell].includes(digit));
  if (showsCandidates(game) && struck.length < open.length) {
    return { ...game, struck: including(game.struck, open, digit) };
  }
  if (struck.length) return { ...game, struck: without(game.struck, struck, digit) };
  if (showsCandidates(game)) return { ...game, notes: without(game.notes, cells, digit) };
  return withNoteToggled(game, cells, digit);
}

/**
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @returns {Game}
 */
export function withNoteToggled(game, cells, digit) {
  const edit = cells.every((cell) => game.notes[cell].includes(digit)) ? without : including;
  return { ...game, notes: edit(game.notes, cells, digit) };
}

/**
 * @param {Game} game
 * @param {Step} step
 * @returns {Game}
 */
export function withStep(game, { eliminations, placements }) {
  let next = game;
  for (const { cell, digit } of eliminations) {
    next = { ...next, struck: including(next.struck, [cell], digit), showsCandidates: true };
  }
  for (const { cell, digit } of placements) next = withEntry(next, cell, digit);
  return next;
}

/** @typedef {(lists: number[][], cells: number[], digit: number) => number[][]} Edit */

/** @type {Edit} */
const without = (lists, cells, digit) =>
  changed(lists, cells, (digits) => digits.filter((other) => other !== digit));

/** @type {Edit} */
const including = (lists, cells, digit) =>
  changed(lists, cells, (digits) => [...new Set([...digits, digit])].sort((a, b) => a - b));
