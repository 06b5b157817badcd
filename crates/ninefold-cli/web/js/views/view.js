// What the four views have in common.

/** @import { Status } from '../answers.js' */

/**
 * @typedef {object} View
 * @property {() => void} start When it is opened, or the game has changed.
 * @property {(digit: number, isMark: boolean) => void} [type] With 0 for erase.
 * @property {Record<string, string>} shortcuts The id of the button that each key presses.
 */

/** @type {Partial<Record<Status, string>>} */
const OBSTACLES = {
  multiple: 'This puzzle has several solutions, so logic cannot finish it.',
  none: 'This puzzle has no solution.',
  invalid: 'Two of this puzzle’s clues clash.',
};

/**
 * @param {Status} status
 * @returns {string} Why there is no step to show.
 */
export function obstacle(status) {
  const fault = OBSTACLES[status];
  if (fault) return `${fault} The Enter view shows which clue may be mistyped.`;
  return status === 'unknown'
    ? 'The time ran out before the next step was found.'
    : 'No technique has a next step here.';
}
