// A puzzle with the player's work on it. Every change makes a new one, so undo only has to keep
// the old.

/**
 * Lists are by cell.
 * @typedef {object} Game
 * @property {string} name
 * @property {[rows: number, columns: number]} box One row, where the side has no boxes.
 * @property {string} alphabet
 * @property {number[]} givens
 * @property {number[][]} forbidden Digits that the puzzle itself rules out.
 * @property {string[]} rules Those beyond the rows, columns and boxes, as the engine writes them.
 * @property {string} rules_text With the next two, what a file had that casts doubt on a verdict.
 * @property {boolean} unread_drawings
 * @property {string} stored_solution
 * @property {number[]} entries
 * @property {number[][]} notes The player's own. They are never judged, and only the player changes them.
 * @property {number[][]} struck The candidates that the player has removed.
 * @property {boolean} showsCandidates
 * @property {number[]} colours From 1, or 0 for none.
 */

export const LARGEST_SIDE = 25;

export const COLOURS = ['yellow', 'green', 'blue', 'pink', 'orange', 'grey'];

export const NO_REMARKS = { rules_text: '', unread_drawings: false, stored_solution: '' };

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
 * @param {Game} game
 * @returns {boolean}
 */
export function hasRemarks(game) {
  return Boolean(game.rules_text || game.unread_drawings || game.stored_solution);
}

/**
 * @param {number[][]} lists
 * @returns {boolean}
 */
export function hasAny(lists) {
  return lists.some((digits) => digits.length);
}

/**
 * @param {Game['box']} box
 * @returns {Game}
 */
export function emptyGame(box) {
  const blanks = Array.from({ length: sideOf({ box }) ** 2 }, () => 0);
  const none = blanks.map(() => []);
  const puzzle = { name: '', box, alphabet: 'canonical', givens: blanks, forbidden: none };
  const marks = { notes: none, struck: none, showsCandidates: false };
  const rules = box[0] === 1 ? ['no-boxes'] : [];
  return { ...puzzle, rules, ...NO_REMARKS, ...marks, entries: blanks, colours: blanks };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function restarted(game) {
  const { entries, notes, struck, showsCandidates, colours } = emptyGame(game.box);
  return { ...game, entries, notes, struck, showsCandidates, colours };
}

/**
 * @param {Game} game
 * @returns {boolean} Whether there is no puzzle yet.
 */
export function isBlank({ givens, forbidden, rules }) {
  return !givens.some(Boolean) && !hasAny(forbidden) && rules.every((it) => it === 'no-boxes');
}

/**
 * @param {Game} game
 * @returns {boolean} Whether the player has done anything.
 */
export function isBegun({ entries, colours, notes, struck, showsCandidates }) {
  return [...entries, ...colours].some(Boolean) || hasAny([...notes, ...struck]) || showsCandidates;
}

/**
 * @param {Game} a
 * @param {Game} b
 * @returns {boolean}
 */
export function isSamePuzzle(a, b) {
  /** @param {Game} game */
  const puzzle = (game) =>
    JSON.stringify([
      game.box,
      game.alphabet,
      game.givens,
      game.forbidden,
      game.rules,
      hasRemarks(game),
    ]);
  return puzzle(a) === puzzle(b);
}

/**
 * @param {Game} game
 * @returns {number[]} The givens and the entries.
 */
export function digitsOf({ givens, entries }) {
  return givens.map((digit, cell) => digit || entries[cell]);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit Or 0, to erase.
 * @returns {Game}
 */
export function withGiven(game, cell, digit) {
  if (digit === game.givens[cell]) return game;
  const [givens, forbidden] = [game.givens.with(cell, digit), game.forbidden.with(cell, [])];
  return { ...withEntry(game, cell, 0), givens, forbidden };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function withEntry(game, cell, digit) {
  return { ...game, entries: game.entries.with(cell, digit) };
}

/**
 * The same colour again takes it off.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} colour
 * @returns {Game}
 */
export function withColour(game, cells, colour) {
  const painted = cells.every((cell) => game.colours[cell] === colour) ? 0 : colour;
  return { ...game, colours: changed(game.colours, cells, () => painted) };
}

/**
 * Erases the topmost thing in the cells: entries, else marks, else colours.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export function erased(game, cells) {
  if (cells.some((cell) => game.entries[cell])) {
    return { ...game, entries: changed(game.entries, cells, () => 0) };
  }
  const blanks = cells.filter((cell) => !game.givens[cell]);
  if (!hasAny(blanks.flatMap((cell) => [game.notes[cell], game.struck[cell]]))) {
    return withColour(game, cells, 0);
  }
  const [notes, struck] = [game.notes, game.struck].map((it) => changed(it, blanks, () => []));
  return { ...game, notes, struck };
}

/**
 * @param {Game} game
 * @param {number[]} digits What each digit, from 1, becomes.
 * @returns {Game}
 */
export function relabelled(game, digits) {
  /** @type {(list: number[]) => number[]} */
  const each = (list) => list.map((digit) => digit && digits[digit - 1]);
  const [forbidden, notes, struck] = [game.forbidden, game.notes, game.struck].map((lists) =>
    lists.map((list) => each(list).sort((a, b) => a - b)),
  );
  const [givens, entries] = [game.givens, game.entries].map(each);
  return { ...game, givens, entries, forbidden, notes, struck };
}

/**
 * @template T
 * @param {T[]} list By cell.
 * @param {number[]} cells
 * @param {(value: T) => T} change
 * @returns {T[]}
 */
export function changed(list, cells, change) {
  return list.map((value, cell) => (cells.includes(cell) ? change(value) : value));
}
