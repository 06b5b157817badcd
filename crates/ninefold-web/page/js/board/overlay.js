// What is drawn over the cells. The unit of length is a cell's side.

import { svg } from '../dom.js';
import { placeOf } from '../notation.js';
import { markGrid } from './mark-grid.js';

/** @import { Candidate, Shape, Step, Unit } from '../answers.js' */
/** @import { Scene } from './scene.js' */

/**
 * @param {Shape} shape
 * @returns {SVGElement[]}
 */
export function gridLines({ lines }) {
  return [false, true].map((thick) => {
    const moves = lines.filter((line) => line.thick === thick).map(({ ends }) => `M${ends}`);
    return svg('path', { class: thick ? 'box-rules' : 'cell-rules', d: moves.join('') });
  });
}

/**
 * @param {Shape} shape
 * @param {Scene} scene
 * @returns {SVGElement[]} The outlines of units, a chain's arrows, and the rule that is being drawn.
 */
export function pattern(shape, { region = [], step, sketch }) {
  // A chain's arrows say all that its units would, with less clutter.
  const units = step && !step.links.length ? step.units : [];
  return [
    ...region.map((unit) => outline(shape, unit, 'region')),
    ...units.map((unit) => outline(shape, unit, unit.role)),
    ...(step?.links ?? []).map((link) => arrow(shape, link)),
    ...(sketch?.cells.length ? sketched(shape, sketch) : []),
  ];
}

/**
 * @param {Shape} shape
 * @param {NonNullable<Scene['sketch']>} sketch
 * @returns {SVGElement[]}
 */
function sketched({ side }, { cells, figures, isLine }) {
  const points = cells.map((cell) =>
    placeOf(cell, side)
      .reverse()
      .map((it) => it + 0.5),
  );
  const transform = `translate(${points[0]}) scale(0.03)`;
  if (!isLine) return [svg('text', { class: 'typed', transform }, figures)];
  return [svg('path', { class: 'sketch', d: `M${points[0]} ${points.join(' ')}` })];
}

/**
 * @param {Shape} shape
 * @param {Unit} unit
 * @returns {number[]}
 */
export function cellsOfUnit({ units }, { kind, number }) {
  return units.find((unit) => unit.kind === kind && unit.number === number)?.cells ?? [0];
}

/**
 * @param {Shape} shape
 * @param {Unit} unit
 * @param {string} role
 * @returns {SVGElement}
 */
function outline(shape, unit, role) {
  const [{ side }, cells] = [shape, cellsOfUnit(shape, unit)];
  const edges = cells.flatMap((cell) => {
    const [y, x] = placeOf(cell, side);
    return [
      !cells.includes(cell - side) && `M${x} ${y}h1`,
      !cells.includes(cell + side) && `M${x} ${y + 1}h1`,
      (x === 0 || !cells.includes(cell - 1)) && `M${x} ${y}v1`,
      (x === side - 1 || !cells.includes(cell + 1)) && `M${x + 1} ${y}v1`,
    ];
  });
  return svg('path', { class: `unit ${role}`, d: edges.filter(Boolean).join('') });
}

/**
 * It bows to one side, so that links along one line stay apart and clear of the marks between.
 * @param {Shape} shape
 * @param {Step['links'][number]} link
 * @returns {SVGElement}
 */
function arrow(shape, { from, to, strong }) {
  const [start, end] = [centre(shape, from), centre(shape, to)];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  const bow = (length < 0.7 ? 0.4 : Math.min(0.2 + length / 12, 0.55)) / length;
  const bend = [start[0] + dx / 2 + dy * bow, start[1] + dy / 2 - dx * bow];
  const { rows, columns } = markGrid(shape);
  const radius = 0.5 / Math.max(rows, columns);
  /** @type {(point: number[]) => number[]} */
  const atRim = ([x, y]) => {
    const share = radius / Math.hypot(bend[0] - x, bend[1] - y);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  };
  const d = `M${atRim(start)}Q${bend} ${atRim(end)}`;
  return svg('path', { class: `link ${strong ? 'strong' : 'weak'}`, d });
}

/**
 * @param {Shape} shape
 * @param {Candidate} mark
 * @returns {[x: number, y: number]}
 */
function centre(shape, { cell, digit }) {
  const { rows, columns, top, edge } = markGrid(shape);
  const [row, column] = placeOf(cell, shape.side);
  const [down, across] = placeOf(digit - 1, columns);
  return [
    column + edge + ((1 - 2 * edge) * (across + 0.5)) / columns,
    row + top + ((1 - top - edge) * (down + 0.5)) / rows,
  ];
}
