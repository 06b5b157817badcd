// For a setter in Enter: the digits that each cell has in some solution.

import { byId, write } from '../dom.js';
import { cellName } from '../notation.js';
import { number, quantity } from '../words.js';

/** @import { Diagnosis, Shape } from '../answers.js' */

export const choice = /** @type {HTMLInputElement} */ (byId('true-candidates'));

/**
 * @param {Diagnosis | undefined} diagnosis
 * @param {Shape} shape
 * @param {number} cell The selected one.
 */
export function showCounts(diagnosis, { side, symbols }, cell) {
  const [digits, counts] = [diagnosis?.candidates?.[cell], diagnosis?.candidate_counts?.[cell]];
  byId('candidate-counts').hidden = !choice.checked;
  if (!diagnosis) return;
  /** @type {(digit: number, place: number) => string} */
  const counted = (digit, place) => {
    const count = counts?.[place] ?? 0;
    return `${symbols[digit - 1]} in ${place ? number(count) : quantity(count, 'solution')}`;
  };
  let text = `${cellName(cell, side)} has ${digits?.map(counted).join(', ')}.`;
  if (!digits || !diagnosis.complete) text = 'There was not the time to find them all.';
  else if (!digits.length) text = 'With no solution, no cell has any.';
  else if (!counts) text = 'There are too many solutions to count for each.';
  write(byId('candidate-counts'), text);
}
