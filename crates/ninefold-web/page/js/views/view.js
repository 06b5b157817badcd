// What the four views have in common.

import { byId, write } from '../dom.js';
import { hasRemarks } from '../game.js';

/** @import { Status } from '../answers.js' */
/** @import { Key } from '../input/keys.js' */
/** @import { Game } from '../game.js' */

/**
 * @typedef {object} View
 * @property {() => void} start When it is opened, or the game has changed.
 * @property {(digit: number, isMark: boolean) => void} [type] With 0 for erase.
 * @property {boolean} [goesOn] Whether the selection moves on after each cell that is typed.
 * @property {() => void} [select] When the selection has changed.
 * @property {(key: Key) => boolean} [press] It is offered each key first, and says if it took it.
 * @property {() => void} [escape]
 * @property {Record<string, string>} shortcuts The id of the button that each key presses.
 */

/** @type {Partial<Record<Status, string>>} */
const OBSTACLES = {
  multiple: 'This puzzle has several solutions, so logic cannot finish it.',
  none: 'This puzzle has no solution.',
  invalid: 'This puzzle’s clues break a rule.',
};

/**
 * @param {Status} status
 * @param {Game} game
 * @returns {string} Why there is no step to show.
 */
export function obstacle(status, game) {
  const fault = OBSTACLES[status];
  if (fault) return `${fault} The Enter view shows what may be wrong with the clues.`;
  if (status !== 'unknown') return 'No technique has a next step here.';
  if (hasRemarks(game))
    return 'The rules that were read do not settle this puzzle. It may have others.';
  return 'The time ran out before the next step was found.';
}

/**
 * Writes a view's message, and brings it into sight if it is new.
 * @param {string} name The elements are `NAME-title` and `NAME-text`.
 * @param {string} title
 * @param {string} text
 */
export function say(name, title, text) {
  const [heading, body] = [byId(`${name}-title`), byId(`${name}-text`)];
  if (heading.textContent !== title || body.textContent !== text)
    body.closest('.report')?.scrollTo(0, 0);
  write(heading, title);
  write(body, text);
}
