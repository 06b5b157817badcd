// The game on the board, and its changes.

import * as engine from './engine.js';
import { isSamePuzzle } from './game.js';
import { HISTORY_KEY, History } from './keeping/history.js';
import { remember } from './keeping/settings.js';
import { announce } from './notices.js';
import { dropAll, run } from './tasks.js';

/** @import { Game } from './game.js' */
/** @import { Shape } from './answers.js' */

/** @type {Map<string, Shape>} */
const shapes = new Map();

/** @type {(game: Game) => string} */
const shapeKey = (game) => `${game.box} ${game.alphabet}`;

/**
 * @param {Game} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Shape>}
 */
export async function fetchShape(game, signal) {
  const known = shapes.get(shapeKey(game));
  if (known) return known;
  const layout = await engine.shape(game, signal);
  const peers = game.givens.map((_, cell) => {
    const cells = layout.units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    return new Set(cells.filter((other) => other !== cell));
  });
  const shape = { ...layout, peers };
  shapes.set(shapeKey(game), shape);
  return shape;
}

/** Its `change` event comes after the game has changed. */
export class Session extends EventTarget {
  #history;

  /**
   * @param {History} history
   * @param {Shape} shape
   */
  constructor(history, shape) {
    super();
    this.#history = history;
    this.game = history.game;
    this.shape = shape;
    // Tabs share one store, so each follows the others rather than write over their work.
    addEventListener('storage', ({ key }) => {
      const saved = key === HISTORY_KEY && History.saved();
      if (!saved) return;
      this.#withShape(saved.game, () => {
        this.#history = saved;
        return true;
      });
    });
  }

  /**
   * @param {Game} game
   * @param {string} [announcement]
   */
  change(game, announcement) {
    this.#withShape(game, () => this.#history.add(game));
    if (announcement) announce(announcement);
  }

  /**
   * @param {-1 | 1} direction Undo or redo.
   * @returns {boolean}
   */
  canMove(direction) {
    return Boolean(this.#history.peek(direction));
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    const game = this.#history.peek(direction);
    if (!game) return;
    this.#withShape(game, () => {
      this.#history.move(direction);
      announce(direction < 0 ? 'Undone.' : 'Redone.');
      return true;
    });
  }

  /**
   * Where the shape is known, as in any edit, this needs no engine and happens at once.
   * @param {Game} game
   * @param {() => boolean} record Puts `game` in the history, and says if that is a change.
   */
  #withShape(game, record) {
    /** @param {Shape} shape */
    const adopt = (shape) => {
      if (!record()) return;
      dropAll();
      remember({ step: 0, ...(!isSamePuzzle(game, this.game) && { solution: 0, event: 0 }) });
      [this.game, this.shape] = [game, shape];
      this.dispatchEvent(new Event('change'));
    };
    const known = shapes.get(shapeKey(game));
    if (known) adopt(known);
    else void run('shape', 'Opening', async (signal) => adopt(await fetchShape(game, signal)));
  }
}
