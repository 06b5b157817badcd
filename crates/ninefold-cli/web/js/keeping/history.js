// The games that undo and redo move through. They are saved at each change.

import { pack, unpack } from './packing.js';
import { load, save } from './storage.js';

/** @import { Game } from '../game.js' */

export const HISTORY_KEY = 'ninefold.games';

/** The oldest games go when there are more characters than this. Browsers keep about 5 million. */
const MOST_CHARACTERS = 500_000;

export class History {
  /** @type {Record<string, unknown>[]} */
  #packed;
  #index;

  /**
   * @param {Record<string, unknown>[]} packed
   * @param {number} index
   */
  constructor(packed, index) {
    this.#packed = packed;
    this.#index = index;
    /** @type {Game} */
    this.game = unpack(packed[index]);
  }

  /** @returns {History | undefined} */
  static saved() {
    return load(HISTORY_KEY, ({ games, index }) => {
      if (!Array.isArray(games) || typeof index !== 'number' || !games[index]) {
        throw new Error('it has no game');
      }
      games.forEach(unpack);
      return new History(games, index);
    });
  }

  /**
   * @param {-1 | 1} direction
   * @returns {Game | undefined} What undo or redo would bring.
   */
  peek(direction) {
    const packed = this.#packed[this.#index + direction];
    return packed && unpack(packed);
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    const game = this.peek(direction);
    if (!game) return;
    this.#index += direction;
    this.#settle(game);
  }

  /**
   * @param {Game} game
   * @returns {boolean} Whether it differs from the last.
   */
  add(game) {
    const packed = pack(game);
    if (JSON.stringify(packed) === JSON.stringify(pack(this.game))) return false;
    const games = [...this.#packed.slice(0, this.#index + 1), packed];
    let room = MOST_CHARACTERS;
    const lastToGo = games.findLastIndex((kept) => (room -= JSON.stringify(kept).length) < 0);
    this.#packed = games.slice(Math.min(lastToGo + 1, games.length - 2));
    this.#index = this.#packed.length - 1;
    this.#settle(game);
    return true;
  }

  /** @param {Game} game */
  #settle(game) {
    this.game = game;
    save(HISTORY_KEY, { index: this.#index, games: this.#packed });
  }
}
