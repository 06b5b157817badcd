// What is wrong with a puzzle's clues, in words and as flags on the board.

import { legendItem } from '../board/legend.js';
import { button, byId, html, write } from '../dom.js';
import { hasRemarks, isBlank } from '../game.js';
import { capital, number, quantity } from '../words.js';

/** @import { Diagnosis, Fix, Shape } from '../answers.js' */
/** @import { Game } from '../game.js' */

/**
 * @param {Diagnosis} diagnosis
 * @returns {string}
 */
export function solutionCount({ count, exact }) {
  return exact ? number(count) : `${number(count)} or more`;
}

/**
 * @param {Diagnosis} diagnosis
 * @param {Game} game
 * @returns {string}
 */
export function headline(diagnosis, game) {
  if (diagnosis.cage_totals) return 'The totals do not add up';
  switch (diagnosis.status) {
    case 'unique':
      return 'One solution';
    case 'multiple':
      if (isBlank(game)) return 'Type the clues';
      return `${solutionCount(diagnosis)} solutions`;
    case 'none':
      return 'No solution';
    case 'invalid':
      return diagnosis.conflicts.length ? 'Clues clash' : 'A rule is broken';
    default:
      return hasRemarks(game) ? 'It may have other rules' : 'Too hard to check in time';
  }
}

/**
 * @param {Diagnosis | undefined} diagnosis
 * @returns {Fix[]} The likeliest, and then each kind in turn, so that no kind hides the others.
 */
export function fixesOf(diagnosis) {
  const fixes = diagnosis ? [...diagnosis.fixes, ...diagnosis.removals] : [];
  /** @type {(fix: Fix) => number} */
  const turn = (fix) => fixes.filter((other) => other.kind === fix.kind).indexOf(fix);
  const ranks = new Map(
    fixes.map((it) => [it, it.text === diagnosis?.likeliest?.text ? -1 : turn(it)]),
  );
  /** @type {(fix: Fix) => number} */
  const rank = (fix) => ranks.get(fix) ?? 0;
  return fixes
    .toSorted((a, b) => rank(a) - rank(b))
    .map((fix) => ({ ...fix, text: capital(fix.text) }));
}

/**
 * While a puzzle is half typed, nearly every cell is undecided, and to mark them would be noise.
 * @param {Diagnosis} diagnosis
 * @param {Shape} shape
 * @returns {Record<'clash' | 'suspect' | 'undecided', number[]>}
 */
export function flagsOf(diagnosis, { rules }) {
  const { conflicts, suspects, suspect_marks: marks, core, undecided, exact, fixes } = diagnosis;
  /** @type {(texts?: string[]) => number[]} */
  const firstCells = (texts) =>
    rules.flatMap(({ text, cells }) => (texts?.includes(text) ? cells.slice(0, 1) : []));
  const doubted = [
    [...suspects, ...firstCells(diagnosis.suspect_rules)],
    diagnosis.likelier_box ? [] : [...core, ...firstCells(diagnosis.core_rules)],
    marks,
  ];
  const broken = diagnosis.broken_rules?.map((rule) => rule.cells) ?? [];
  return {
    clash: [...new Set([...conflicts, ...broken].flat())],
    suspect: doubted.find((cells) => cells.length) ?? [],
    undecided: exact || fixes.length ? undecided : [],
  };
}

/**
 * @param {Diagnosis | undefined} diagnosis
 * @param {Shape} shape
 * @param {Fix[]} fixes Those to list.
 * @param {(fix: Fix) => void} apply
 */
export function showDiagnosis(diagnosis, shape, fixes, apply) {
  const box = diagnosis?.likelier_box;
  byId('likelier-box').hidden = !box;
  if (box) {
    const turned = `${box[0]} rows by ${box[1]} columns`;
    write(
      byId('likelier-box-text'),
      `The clues fit if the boxes are the other way round: ${turned}.`,
    );
  }
  const findings = diagnosis ? findingsOf(diagnosis, shape) : [];
  byId('diagnosis').hidden = !findings.length;
  byId('findings').replaceChildren(...findings);
  byId('suggestions').hidden = !fixes.length;
  const items = fixes.map((fix) =>
    html(
      'li',
      {},
      button(() => apply(fix), {}, fix.text),
    ),
  );
  byId('fixes').replaceChildren(...items);
  const total = fixesOf(diagnosis).length;
  byId('all-fixes').hidden = total === fixes.length && document.activeElement !== byId('all-fixes');
  write(byId('all-fixes'), total > fixes.length ? `Show all ${number(total)}` : 'Show fewer');
}

/**
 * @param {Diagnosis} diagnosis
 * @param {Shape} shape
 * @returns {HTMLElement[]}
 */
function findingsOf(diagnosis, shape) {
  const flags = flagsOf(diagnosis, shape);
  const { conflicts, broken_rules: broken = [], cage_totals: totals } = diagnosis;
  const repeats = new Set(conflicts.flat()).size;
  const place = shape.rules.length ? 'where the rules forbid it' : 'in a row, column or box';
  const meanings = {
    clash: [
      ...(repeats ? [`${quantity(repeats, 'clue')} repeat a digit ${place}.`] : []),
      ...broken.map((rule) => `${capital(rule.text)}.`),
    ].join(' '),
    suspect: suspicion(diagnosis),
    undecided: `The solutions differ in ${quantity(flags.undecided.length, 'cell')}. ${slips(diagnosis)}`,
  };
  const names = /** @type {const} */ (['clash', 'suspect', 'undecided']);
  return [
    ...(totals
      ? [
          html(
            'li',
            {},
            `The cages total ${totals.sum}, and a full grid totals ${totals.expected}.`,
          ),
        ]
      : []),
    ...names.filter((name) => flags[name].length).map((name) => legendItem(name, meanings[name])),
  ];
}

/**
 * @param {Diagnosis} diagnosis
 * @returns {string} What may have left several solutions.
 */
function slips({ fixes, likeliest }) {
  const kinds = {
    add: 'missing',
    change: 'mistyped',
    move: 'in the wrong cell',
    remove: 'stray',
    total: 'mistyped',
  };
  if (likeliest) return `Most likely a clue is ${kinds[likeliest.kind]}.`;
  const possible = [...new Set(fixes.map((fix) => kinds[fix.kind]))];
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(possible);
  return possible.length ? `A clue may be ${list}.` : 'More than one clue is missing or mistyped.';
}

/**
 * @param {Diagnosis} diagnosis
 * @returns {string}
 */
function suspicion(diagnosis) {
  const suspects = [...diagnosis.suspects, ...(diagnosis.suspect_rules ?? [])];
  const core = [...diagnosis.core, ...(diagnosis.core_rules ?? [])];
  if (suspects.length === 1) return 'This clue may be mistyped: without it there is a solution.';
  if (suspects.length)
    return `Without any one of these ${suspects.length} clues there is a solution.`;
  if (core.length === 1) return 'This clue cannot be right, and there is another slip too.';
  if (core.length)
    return `These ${core.length} clues cannot all be right, and no one slip explains it.`;
  return 'The pencil marks here may lack the right digit.';
}
