// Puzzles to choose from, each with a small picture of its clues.

import { button, html, svg } from '../dom.js';
import { sideOf } from '../game.js';
import { placeOf } from '../notation.js';
import { number, quantity } from '../words.js';

/** @import { Game } from '../game.js' */

/**
 * @param {Game[]} games
 * @param {(game: Game) => void} choose
 * @returns {HTMLElement[]}
 */
export function puzzleList(games, choose) {
  return games.map((game, index) => {
    const side = sideOf(game);
    const clues = game.givens.flatMap((digit, cell) => (digit ? [placeOf(cell, side)] : []));
    const d = clues.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');
    const drawing = { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' };
    const name = html('span', { class: 'name' }, game.name || `Puzzle ${number(index + 1)}`);
    const facts = html(
      'span',
      { class: 'muted' },
      `${side}×${side}, ${quantity(clues.length, 'clue')}`,
    );
    const picture = svg('svg', drawing, svg('path', { d }));
    return html(
      'li',
      {},
      button(() => choose(game), {}, picture, name, ' ', facts),
    );
  });
}
