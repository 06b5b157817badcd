// What is drawn over the cells. The unit of length is a cell's side.

import { svg } from '../dom.js';
import { placeOf } from '../notation.js';

/** @import { Candidate, Shape, Step, Unit } from '../answers.js' */
/** @import { Scene } from './scene.js' */

/** The space round a cell's marks, as in board.css. */
const MARK_MARGIN = 0.05;

/**
 * @param {Shape} shape
 * @returns {SVGElement[]}
 */
export function rules({ lines }) {
  return [false, true].map((thick) => {
    const moves = lines.filter((line) => line.thick === thick).map(({ ends }) => `M${ends}`);
    return svg('path', { class: thick ? 'box-rules' : 'cell-rules', d: moves.join('') });
  });
}

/**
 * @param {Shape} shape
 * @param {Scene} scene
 * @returns {SVGElement[]} The outlines of units, and a chain's arrows.
 */
export function pattern(shape, { region = [], step }) {
  // A chain's arrows say all that its units would, with less clutter.
  const units = step && !step.links.length ? step.units : [];
  return [
    ...region.map((unit) => outline(shape, unit, 'region')),
    ...units.map((unit) => outline(shape, unit, unit.role)),
    ...(step?.links ?? []).map((link) => arrow(shape, link)),
  ];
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
  const [top, left] = placeOf(Math.min(...cells), side);
  const [bottom, right] = placeOf(Math.max(...cells), side);
  const size = { width: right - left + 1, height: bottom - top + 1 };
  return svg('rect', { class: `unit ${role}`, x: left, y: top, ...size, rx: 0.06 });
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
  const radius = 0.5 / Math.max(...shape.box);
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
function centre({ box: [height, width], side }, { cell, digit }) {
  const [row, column] = placeOf(cell, side);
  const [down, across] = placeOf(digit - 1, width);
  /** @type {(place: number, places: number) => number} */
  const within = (place, places) => MARK_MARGIN + ((1 - 2 * MARK_MARGIN) * (place + 0.5)) / places;
  return [column + within(across, width), row + within(down, height)];
}
