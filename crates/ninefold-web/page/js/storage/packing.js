// A game as a few strings. Saved state and links both hold this, so a change to it needs a new
// version of both, and a way to read the old.

import { COLOURS, LARGEST_SIDE, emptyGame, hasAny, sideOf } from '../game.js';
import { fromLine, toLine } from '../notation.js';

/** @import { Game } from '../game.js' */

const ALPHABETS = ['canonical', 'from-zero', 'lower-case', 'upper-case', 'numbers'];
const LISTS = /** @type {const} */ (['forbidden', 'notes', 'struck']);

/**
 * What is empty or usual is left out.
 * @param {Game} game
 * @returns {Record<string, string>}
 */
export function pack(game) {
  /** @type {Record<string, string>} */
  const packed = { p: toLine(game.givens) };
  if (game.box.join('x') !== '3x3') packed.box = game.box.join('x');
  if (game.alphabet !== 'canonical') packed.alphabet = game.alphabet;
  if (game.entries.some(Boolean)) packed.entries = toLine(game.entries);
  if (game.colours.some(Boolean)) packed.colours = toLine(game.colours);
  if (game.showsCandidates) packed.candidates = 'on';
  for (const key of LISTS) {
    if (hasAny(game[key])) packed[key] = game[key].map(toLine).join('-');
  }
  if (game.rules.length) packed.rules = game.rules.join(';');
  if (game.rules_text) packed.words = game.rules_text;
  if (game.unread_drawings) packed.drawings = 'unread';
  if (game.stored_solution) packed.solution = game.stored_solution;
  if (game.name) packed.name = game.name;
  return packed;
}

/**
 * @param {Game} game
 * @returns {string} The same for two games only if the puzzle, its name and all the work are.
 */
export function packedText(game) {
  return JSON.stringify(pack(game));
}

/**
 * @param {Record<string, unknown>} packed
 * @returns {Game}
 * @throws {Error} With the cause, if it is damaged.
 */
export function unpack(packed) {
  /** @type {(key: string, usual: string) => string} */
  const text = (key, usual) => {
    const value = packed[key] ?? usual;
    if (typeof value !== 'string') throw new Error(`"${key}" is not text`);
    return value;
  };
  const game = emptyGame(unpackBox(text('box', '3x3')));
  const side = sideOf(game);
  /** @type {<T>(key: string, cells: T[]) => T[]} */
  const whole = (key, cells) => {
    if (cells.length === side ** 2) return cells;
    throw new Error(`"${key}" has ${cells.length} cells, not ${side ** 2}`);
  };
  /** @type {(key: string, line: string, lowest: number) => number[]} */
  const digits = (key, line, lowest) => {
    const found = fromLine(line);
    if (found.every((digit) => digit >= lowest && digit <= side)) return found;
    throw new Error(`"${key}" has a symbol that is no digit of a ${side}×${side} grid`);
  };

  game.name = text('name', '');
  game.alphabet = text('alphabet', game.alphabet);
  if (!ALPHABETS.includes(game.alphabet)) throw new Error('its alphabet is unknown');
  game.givens = whole('p', digits('p', text('p', ''), 0));
  game.entries = whole('entries', digits('entries', text('entries', toLine(game.entries)), 0));
  if (game.entries.some((digit, cell) => digit && game.givens[cell])) {
    throw new Error('it has an entry on top of a clue');
  }
  for (const key of LISTS.filter((list) => packed[list] !== undefined)) {
    game[key] = whole(key, text(key, '').split('-')).map((line) => digits(key, line, 1));
  }
  game.colours = whole('colours', fromLine(text('colours', toLine(game.colours))));
  if (!game.colours.every((colour) => colour <= COLOURS.length))
    throw new Error('a colour is unknown');
  game.showsCandidates = text('candidates', '') === 'on';
  if (packed.rules) game.rules = text('rules', '').split(';');
  game.rules_text = text('words', '');
  game.unread_drawings = text('drawings', '') === 'unread';
  game.stored_solution = text('solution', '');
  return game;
}

/**
 * @param {string} text
 * @returns {Game['box']}
 */
function unpackBox(text) {
  const [rows, columns] = /^\d+x\d+$/.test(text) ? text.split('x').map(Number) : [0, 0];
  if (rows >= 1 && columns >= (rows > 1 ? 2 : 4) && rows * columns <= LARGEST_SIDE)
    return [rows, columns];
  throw new Error(`its box is not that of a grid up to ${LARGEST_SIDE}×${LARGEST_SIDE}`);
}
