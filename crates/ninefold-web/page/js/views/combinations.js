// The ways to fill the selected cage, in words.

import { quantity } from '../words.js';

/** @import { Progress, Shape } from '../answers.js' */

const MOST_SHOWN = 24;

/**
 * @param {number} cell
 * @param {Shape} shape
 * @param {Progress | undefined} progress
 * @returns {string} Such as `15 in 2 cells: 69, 78`, or nothing outside a cage.
 */
export function combinationsAt(cell, { symbols, side }, progress) {
  const cage = progress?.cages?.find(({ cells }) => cells.includes(cell));
  if (!cage) return '';
  const { total, cells, combinations: all } = cage;
  const shown = all
    .slice(0, MOST_SHOWN)
    .map((digits) => digits.map((digit) => symbols[digit - 1]).join(side > 9 ? '+' : ''));
  const more = all.length > MOST_SHOWN ? `, and ${all.length - MOST_SHOWN} more` : '';
  return `${total} in ${quantity(cells.length, 'cell')}: ${shown.join(', ') || 'nothing fits'}${more}`;
}
