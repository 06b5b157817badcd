// What a view wants on the board, and what that makes of each cell.

import { COLOURS, digitsOf } from '../game.js';
import { allowed, candidates, showsCandidates } from '../marks.js';
import { placeOf } from '../notation.js';

/** @import { Game } from '../game.js' */
/** @import { Fix, Shape, Step, Unit } from '../answers.js' */
/** @import { Tracer } from './selection.js' */

/** @typedef {'given' | 'entry' | 'solved' | 'deduced' | 'guess'} Kind */
/** @typedef {keyof typeof FLAGS} Flag */

/**
 * @typedef {object} Scene
 * @property {number[]} digits
 * @property {(cell: number) => Kind} kindOf Where a cell's digit came from.
 * @property {number[][] | null} [marks] The candidates.
 * @property {number[][]} [notes]
 * @property {number[][]} [crossed] Digits that are drawn crossed out.
 * @property {number[]} [colours] A scene that has them takes a selection of several cells.
 * @property {number} [chosen] The digit to highlight. By default it is the selected cell's.
 * @property {Partial<Record<Flag, number[]>>} [flags] The cells that have each.
 * @property {Fix[]} [fixes]
 * @property {Unit[]} [region]
 * @property {Step} [step]
 * @property {boolean} [isEditable]
 * @property {Tracer} [tracer]
 * @property {{ cells: number[], figures: string, isLine: boolean }} [sketch] The rule that is being drawn.
 */

/**
 * @typedef {object} CellScene
 * @property {number} digit
 * @property {Kind | ''} kind
 * @property {Map<number, string>} marks Each one's role in the step, if it has one.
 * @property {Flag[]} flags
 * @property {string} role
 * @property {string} colour
 * @property {Fix[]} fixes
 */

const FLAGS = {
  clash: 'clashes',
  suspect: 'suspect',
  undecided: 'undecided',
  mistake: 'a mistake',
  'dead-end': 'dead end',
  latest: 'just changed',
  picked: 'picked',
  doubtful: 'may be misread',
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
 * @param {Shape} shape
 * @param {Kind} [kind] That of the entries.
 * @returns {Scene}
 */
export function sceneOf(game, shape, kind = 'entry') {
  const marks = showsCandidates(game) ? candidates(game, shape) : null;
  return { digits: digitsOf(game), kindOf: (cell) => (game.givens[cell] ? 'given' : kind), marks };
}

/**
 * With all the player's work. A struck candidate is judged, so it always shows: as a gap among the
 * candidates, or else crossed out.
 * @param {Game} game
 * @param {Shape} shape
 * @param {number[]} mistakes
 * @returns {Scene}
 */
export function playScene(game, shape, mistakes) {
  const scene = sceneOf(game, shape);
  const crossed = allowed(game, shape).map((digits, cell) => {
    const [notes, hasGaps] = [
      game.notes[cell],
      scene.marks?.[cell].length && !mistakes.includes(cell),
    ];
    const struck = digits.filter((digit) => game.struck[cell].includes(digit));
    const entered = notes.length ? Array.from(shape.peers[cell], (peer) => game.entries[peer]) : [];
    const outdated = notes.filter((digit) => entered.includes(digit) || struck.includes(digit));
    return hasGaps ? outdated : [...outdated, ...struck];
  });
  return { ...scene, notes: game.notes, crossed, colours: game.colours };
}

/**
 * @param {Scene} scene
 * @returns {CellScene[]}
 */
export function cellsOf({
  digits,
  kindOf,
  marks,
  notes,
  crossed,
  colours,
  flags = {},
  fixes = [],
  step,
}) {
  /** @type {(role: string, marks?: number[]) => [number, string][]} */
  const as = (role, marks = []) => marks.map((mark) => [mark, role]);
  /** @type {CellScene[]} */
  const cells = digits.map((digit, cell) => ({
    digit,
    kind: digit ? kindOf(cell) : '',
    marks: new Map([
      ...as('', marks?.[cell]),
      ...as('note', notes?.[cell]),
      ...as('crossed', crossed?.[cell]),
      ...as(
        'note crossed',
        crossed?.[cell].filter((mark) => notes?.[cell].includes(mark)),
      ),
    ]),
    colour: COLOURS[(colours?.[cell] ?? 0) - 1] ?? '',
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
export function describe(
  cell,
  { digit, kind, marks, flags, fixes, colour },
  { side, symbols, rules },
) {
  const [row, column] = placeOf(cell, side);
  const sorted = [...marks].sort(([a], [b]) => a - b);
  /** @type {(title: string, has: (role: string) => boolean) => string[]} */
  const list = (title, has) => {
    const named = sorted
      .filter(([, role]) => has(role))
      .map(([mark, role]) => symbols[mark - 1] + (role in ROLES ? ` (${ROLES[role]})` : ''));
    return named.length ? [`${title} ${named.join(' ')}`] : [];
  };
  const parts = [
    kind ? `${symbols[digit - 1]}, ${KINDS[kind]}` : 'empty',
    ...list('own notes', (role) => role.startsWith('note')),
    ...list('marks', (role) => role !== 'crossed'),
    ...list('crossed out', (role) => role.endsWith('crossed')),
    ...rules.filter((rule) => rule.cells.includes(cell)).map((rule) => rule.label),
    ...(colour ? [`coloured ${colour}`] : []),
    ...flags.map((flag) => FLAGS[flag]),
    ...(fixes.length ? ['has a suggested fix'] : []),
  ];
  return `Row ${row + 1}, column ${column + 1}: ${parts.join(', ')}`;
}
