// What the engine says of each size of board. It is asked once, so edits need no engine.

import * as engine from './engine.js';

/** @import { Game } from './game.js' */
/** @import { Shape } from './answers.js' */

/** @type {Map<string, Shape>} */
const shapes = new Map();

/** @type {(game: Game) => string} */
const keyOf = (game) => `${game.box} ${game.alphabet}`;

/**
 * @param {Game} game
 * @returns {Shape | undefined}
 */
export function knownShape(game) {
  return shapes.get(keyOf(game));
}

/**
 * @param {Game} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Shape>}
 */
export async function fetchShape(game, signal) {
  const known = knownShape(game);
  if (known) return known;
  const layout = await engine.shape(game, signal);
  const peers = game.givens.map((_, cell) => {
    const cells = layout.units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    return new Set(cells.filter((other) => other !== cell));
  });
  const shape = { ...layout, peers };
  shapes.set(keyOf(game), shape);
  return shape;
}
