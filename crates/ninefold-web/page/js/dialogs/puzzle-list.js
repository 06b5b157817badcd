// Puzzles to choose from, each with a small picture of its cells.

import { button, html, svg } from '../dom.js';
import { sideOf } from '../game.js';
import { placeOf } from '../notation.js';
import { capital, quantity } from '../words.js';

/** @import { Game } from '../game.js' */

/**
 * @param {Game} game
 * @param {() => void} choose
 * @param {string} [facts] By default, its size and its number of clues.
 * @returns {HTMLElement}
 */
export function puzzleItem(game, choose, facts) {
  const side = sideOf(game);
  /** @type {(digits: number[], kind: string) => SVGElement} */
  const squares = (digits, kind) => {
    const places = digits.flatMap((digit, cell) => (digit ? [placeOf(cell, side)] : []));
    const d = places.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');
    return svg('path', { class: kind, d });
  };
  const drawing = { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' };
  const picture = svg(
    'svg',
    drawing,
    squares(game.givens, 'given'),
    squares(game.entries, 'entry'),
  );
  const clues = quantity(game.givens.filter(Boolean).length, 'clue');
  const name = html('span', { class: 'name' }, game.name || 'Your puzzle');
  const details = html(
    'span',
    { class: 'muted' },
    [...kindsOf(game), facts ?? `${side}×${side}, ${clues}`].join(' · '),
  );
  return html('li', {}, button(choose, { class: 'puzzle' }, picture, name, ' ', details));
}

/**
 * @param {Game} game
 * @returns {string[]} One text that names its kinds of rule, if it has any.
 */
function kindsOf({ rules }) {
  const kinds = new Set(rules.map((rule) => rule.split(' ')[0].replace(/^cage$/, 'killer')));
  return kinds.size ? [capital([...kinds].slice(0, 3).join(', '))] : [];
}
