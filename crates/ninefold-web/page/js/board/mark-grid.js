// Where a cell's pencil marks stand. The unit of length is a cell's side.

/** @import { Shape } from '../answers.js' */

const MARGIN = 0.05;

/**
 * @param {Shape} shape
 * @returns {{ rows: number, columns: number, top: number, edge: number }} `edge` is the room kept
 * free at the sides and the foot. A cage's total and dashes need more.
 */
export function markGrid({ box, side, drawing }) {
  const columns = box[0] > 1 ? box[1] : Math.ceil(Math.sqrt(side));
  const [top, edge] = drawing?.inset ?? [MARGIN, MARGIN];
  return { rows: Math.ceil(side / columns), columns, top, edge };
}
