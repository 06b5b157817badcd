// What a view wants on the board, and what that makes of each cell.

import { placeOf } from '../notation.js';

/** @import { Game } from '../game.js' */
/** @import { Fix, Shape, Step, Unit } from '../answers.js' */

/** @typedef {'given' | 'entry' | 'solved' | 'deduced' | 'guess'} Kind */
/** @typedef {keyof typeof FLAGS} Flag */

/**
 * @typedef {object} Scene
 * @property {number[]} digits
 * @property {(cell: number) => Kind} kindOf Where a cell's digit came from.
 * @property {number[][] | null} [marks]
 * @property {Partial<Record<Flag, number[]>>} [flags] The cells that have each.
 * @property {Fix[]} [fixes]
 * @property {Unit[]} [region]
 * @property {Step} [step]
 * @property {boolean} [isEditable]
 */

/**
 * @typedef {object} CellScene
 * @property {number} digit
 * @property {Kind | ''} kind
 * @property {Map<number, string>} marks Each one's role in the step, if it has one.
 * @property {Flag[]} flags
 * @property {string} role
 * @property {Fix[]} fixes
 */

const FLAGS = {
  clash: 'clashes',
  suspect: 'suspect',
  undecided: 'undecided',
  mistake: 'a mistake',
  'dead-end': 'dead end',
  latest: 'just changed',
};

const KINDS = {
  given: 'clue',
  entry: 'your entry',
  solved: 'solved',
  deduced: 'by logic',
  guess: 'a guess',
};

/** @type {Record<string, string>} */
export const ROLES = {
  placed: 'goes in',
  struck: 'is removed',
  base: 'the pattern',
  cover: 'the second set',
  pivot: 'the join',
  fin: 'an extra',
  on: 'taken as true',
  off: 'taken as false',
};

/**
 * @param {Game} game
 * @param {Kind} [kind] That of the entries.
 * @returns {Scene}
 */
export function sceneOf({ givens, entries, marks }, kind = 'entry') {
  const digits = givens.map((digit, cell) => digit || entries[cell]);
  return { digits, kindOf: (cell) => (givens[cell] ? 'given' : kind), marks };
}

/**
 * @param {Scene} scene
 * @returns {CellScene[]}
 */
export function cellsOf({ digits, kindOf, marks, flags = {}, fixes = [], step }) {
  /** @type {CellScene[]} */
  const cells = digits.map((digit, cell) => ({
    digit,
    kind: digit ? kindOf(cell) : '',
    marks: new Map(marks?.[cell].map((mark) => [mark, ''])),
    flags: [],
    role: '',
    fixes: [],
  }));
  for (const [flag, flagged] of Object.entries(flags)) {
    for (const cell of new Set(flagged)) cells[cell].flags.push(/** @type {Flag} */ (flag));
  }
  for (const fix of fixes) cells[fix.cell].fixes.push(fix);
  for (const { cell, role } of step?.cells ?? []) cells[cell].role = role;
  for (const { cell, digit, role } of step?.candidates ?? []) cells[cell].marks.set(digit, role);
  for (const { cell, digit } of step?.eliminations ?? []) cells[cell].marks.set(digit, 'struck');
  for (const { cell, digit } of step?.placements ?? []) cells[cell].marks.set(digit, 'placed');
  for (const cell of cells) if (cell.digit) cell.marks.clear();
  return cells;
}

/**
 * All that can be seen in a cell, for a screen reader.
 * @param {number} cell
 * @param {CellScene} scene
 * @param {Shape} shape
 * @returns {string}
 */
export function describe(cell, { digit, kind, marks, flags, fixes }, { side, symbols }) {
  const [row, column] = placeOf(cell, side);
  const marked = Array.from(marks, ([mark, role]) =>
    role ? `${symbols[mark - 1]} (${ROLES[role]})` : symbols[mark - 1],
  );
  const parts = [
    kind ? `${symbols[digit - 1]}, ${KINDS[kind]}` : 'empty',
    ...(marked.length ? [`marks ${marked.join(' ')}`] : []),
    ...flags.map((flag) => FLAGS[flag]),
    ...(fixes.length ? ['has a suggested fix'] : []),
  ];
  return `Row ${row + 1}, column ${column + 1}: ${parts.join(', ')}`;
}
