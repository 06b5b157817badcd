// What the engine says of a board with some size and rules. It is asked once, so digits need no engine.

import * as engine from './engine.js';

/** @import { Game } from './game.js' */
/** @import { Shape } from './answers.js' */

/** Each change of the rules makes a shape. */
const MOST_KEPT = 200;

/** @type {Map<string, Shape>} */
const shapes = new Map();

/** @type {(game: Game) => string} */
const keyOf = (game) => `${game.box} ${game.alphabet} ${game.rules}`;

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
    const cells =
      layout.peers?.[cell] ??
      layout.units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    return new Set(cells.filter((other) => other !== cell));
  });
  /** @type {Shape} */
  const shape = { rules: [], sentences: [], ...layout, peers };
  const tidied = { ...game, rules: shape.rules.map((rule) => rule.text) };
  for (const key of [...shapes.keys()].slice(0, -MOST_KEPT)) shapes.delete(key);
  for (const same of [game, tidied]) shapes.set(keyOf(same), shape);
  return shape;
}
