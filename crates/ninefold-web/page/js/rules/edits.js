// What a tool does to a board's rules. Each edit gives them all, as text for the engine to judge.

import { cellName, placeOf } from '../notation.js';
import { TOOLS } from './tools.js';

/** @import { Rule, Shape } from '../answers.js' */
/** @import { Tool } from './tools.js' */

/** @type {(rules: Rule[]) => string[]} */
const texts = (rules) => rules.map((rule) => rule.text);

/** @type {(cells: number[], others: number[]) => boolean} */
const touch = (cells, others) => cells.some((cell) => others.includes(cell));

/**
 * @param {Shape} shape
 * @param {Tool} tool
 * @param {number[]} cells In the order that they were picked.
 * @param {string} figures The total, or a quadruple's digits with spaces between.
 * @returns {string[]}
 */
export function withDrawn(shape, { kind, form }, cells, figures) {
  const { rules, side } = shape;
  if (kind === 'region') return withRegions(shape, cells, [cells]);
  if (form === 'cells') return withCellsToggled(shape, kind, cells);
  const own = rules.find((rule) => rule.kind === kind && rule.cells.includes(cells[0]));
  // One cell of a cage stands for all of it, so that its total can be typed again.
  if (own && cells.length === 1 && ['cage', 'sum'].includes(kind)) cells = own.cells;
  const text = [kind, figures, placeText(kind, cells, side)].filter(Boolean).join(' ');
  /** @type {(rule: Rule) => boolean} */
  const hasThem = (rule) => cells.every((cell) => rule.cells.includes(cell));
  /** @type {(rule: Rule) => boolean} */
  const isReplaced = (rule) => {
    if (form === 'pair') return formOf(rule) === 'pair' && hasThem(rule);
    if (rule.kind !== kind) return false;
    if (kind === 'cage') return touch(rule.cells, cells);
    return form === 'digits' ? rule.cells[0] === cells[0] : form === 'total' && hasThem(rule);
  };
  const isAgain = (/** @type {Rule} */ rule) =>
    kind === 'greater-than' ? rule.text === text : rule.kind === kind;
  const goes = form === 'pair' && rules.filter(isReplaced).some(isAgain);
  return [...texts(rules.filter((rule) => !isReplaced(rule))), ...(goes ? [] : [text])];
}

/**
 * Takes off what the tool draws in these cells; or if there is none, whatever else is there.
 * @param {Shape} shape
 * @param {Tool} tool
 * @param {number[]} cells
 * @returns {string[]}
 */
export function withErased(shape, { kind }, cells) {
  if (kind === 'region') return withRegions(shape, cells, []);
  const there = shape.rules.filter((rule) => touch(rule.cells, cells));
  const own = there.filter((rule) => rule.kind === kind);
  return texts(shape.rules.filter((rule) => !(own.length ? own : there).includes(rule)));
}

/**
 * @param {Shape} shape
 * @param {string} kind A rule of the whole grid.
 * @param {boolean} isOn
 * @returns {string[]}
 */
export function withSwitch({ rules }, kind, isOn) {
  return [...texts(rules.filter((rule) => rule.kind !== kind)), ...(isOn ? [kind] : [])];
}

/**
 * @param {Shape} shape
 * @param {string} text A rule that has a total.
 * @param {number} total
 * @returns {string[]}
 */
export function withTotal({ rules }, text, total) {
  return texts(rules).map((it) => (it === text ? it.replace(/ \d+ /, ` ${total} `) : it));
}

/** @type {(rule: Rule) => string | undefined} */
const formOf = (rule) => TOOLS.find((tool) => tool.kind === rule.kind)?.form;

/**
 * @param {string} kind
 * @param {number[]} cells
 * @param {number} side
 * @returns {string}
 */
function placeText(kind, cells, side) {
  const names = cells.map((cell) => cellName(cell, side));
  if (kind === 'arrow') return names.toSpliced(1, 0, '=').join(' ');
  if (kind === 'quadruple') return names[0];
  if (kind === 'sandwich') {
    const [rows, columns] = [0, 1].map(
      (axis) => new Set(cells.map((it) => placeOf(it, side)[axis])),
    );
    if (rows.size === 1 && columns.size > 1) return `r${[...rows][0] + 1}`;
    if (columns.size === 1 && rows.size > 1) return `c${[...columns][0] + 1}`;
  }
  return names.join(' ');
}

/**
 * @param {Shape} shape
 * @param {string} kind
 * @param {number[]} cells
 * @returns {string[]}
 */
function withCellsToggled({ rules, side }, kind, cells) {
  const had = rules.flatMap((rule) => (rule.kind === kind ? rule.cells : []));
  const goes = cells.every((cell) => had.includes(cell));
  const now = goes ? had.filter((cell) => !cells.includes(cell)) : [...new Set([...had, ...cells])];
  const others = texts(rules.filter((rule) => rule.kind !== kind));
  return [...others, ...now.map((cell) => `${kind} ${cellName(cell, side)}`)];
}

/**
 * Until a jigsaw is whole, its regions are extra regions on a grid with no boxes.
 * @param {Shape} shape
 * @param {number[]} cells The regions that have any of them go.
 * @param {number[][]} added
 * @returns {string[]}
 */
function withRegions({ rules, units, side }, cells, added) {
  const isUnfinished = rules.some((rule) => rule.kind === 'no-boxes');
  const isWhole = rules.some((rule) => rule.kind === 'jigsaw');
  /** @type {(rule: Rule) => boolean} */
  const isPainted = (rule) =>
    isUnfinished && rule.kind === 'extra-region' && rule.cells.length === side;
  const old = isWhole ? units.filter((unit) => unit.kind === 'region') : rules.filter(isPainted);
  const regions = [...old.map((it) => it.cells).filter((it) => !touch(it, cells)), ...added];
  if (!added.length && regions.length === old.length) return texts(rules);
  const layouts = ['jigsaw', 'no-boxes', 'boxes'];
  const others = texts(rules.filter((rule) => !isPainted(rule) && !layouts.includes(rule.kind)));
  if (!regions.length) return others;
  if (!added.length || regions.length < side - 1) {
    const painted = regions.map((it) => `extra-region ${placeText('', it, side)}`);
    return [...others, 'no-boxes', ...painted];
  }
  // The cells that are left make the last region.
  const labels = Array.from({ length: side * side }, (_, cell) =>
    (regions.findIndex((region) => region.includes(cell)) + 1).toString(36),
  );
  return [...others, `jigsaw ${labels.join('')}`];
}
