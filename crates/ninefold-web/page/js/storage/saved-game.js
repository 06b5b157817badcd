// One of "My puzzles": a game, its own undo history, and its time. It is saved at each change,
// under a key of its own.

import { load, remove, save, warnOfNoRoom } from './local-storage.js';
import { pack, packedText, unpack } from './packing.js';

/** @import { Game } from '../game.js' */

/**
 * How to turn one packed game into another. For each field that differs: where, how many characters
 * go, and what comes instead. A move takes a few bytes, however large the game.
 * @typedef {Record<string, [start: number, length: number, text: string]>} Difference
 */

export const PREFIX = 'ninefold.game.';

export const VERSION = 2;
const MOST_MOVES = 2000;
/** What is left to undo when the browser has no room for more. */
const FEWEST_MOVES = 20;

export class SavedGame {
  /** @type {Difference[]} */
  #undo = [];
  /** @type {Difference[]} */
  #redo = [];
  seconds = 0;
  isSolved = false;
  /** When it was last on the board. */
  opened = 0;

  /**
   * @param {Game} game
   * @param {string} [id]
   */
  constructor(game, id = crypto.getRandomValues(new Uint32Array(2)).join('-')) {
    this.id = id;
    this.game = game;
    /** The game as it came, by which it is known if it comes again. */
    this.origin = packedText(game);
  }

  /**
   * @param {string} id
   * @returns {SavedGame | undefined}
   */
  static load(id) {
    return load(PREFIX + id, VERSION, (stored) => SavedGame.fromStored(stored, id));
  }

  /**
   * @param {Record<string, unknown>} stored
   * @param {string} [id] By default, a new one.
   * @returns {SavedGame}
   * @throws {Error} With the cause, if it is damaged.
   */
  static fromStored({ game, undo, redo, origin, seconds, opened, solved }, id) {
    if (!game || !Array.isArray(undo) || !Array.isArray(redo)) throw new Error('it has no game');
    const saved = new SavedGame(unpack(/** @type {Record<string, unknown>} */ (game)), id);
    [saved.#undo, saved.#redo, saved.origin] = [undo, redo, String(origin)];
    [saved.seconds, saved.opened] = [Number(seconds) || 0, Number(opened) || 0];
    saved.isSolved = solved === true;
    return saved;
  }

  /**
   * @param {number} [moves] How many to keep of its history.
   * @returns {Record<string, unknown>}
   */
  toStored(moves = MOST_MOVES) {
    const { origin, opened, isSolved: solved } = this;
    const [undo, redo] = [this.#undo.slice(-moves), this.#redo.slice(-moves)];
    const seconds = Math.floor(this.seconds);
    return { game: pack(this.game), origin, opened, solved, seconds, undo, redo };
  }

  /** @returns {boolean} Whether the browser has kept it. */
  save() {
    const isSaved = [MOST_MOVES, FEWEST_MOVES].some((moves) =>
      save(PREFIX + this.id, VERSION, this.toStored(moves)),
    );
    warnOfNoRoom(!isSaved);
    return isSaved;
  }

  delete() {
    remove(PREFIX + this.id);
  }

  /**
   * @param {-1 | 1} direction
   * @returns {Game | undefined} What undo or redo would bring.
   */
  peek(direction) {
    const difference = (direction < 0 ? this.#undo : this.#redo).at(-1);
    try {
      return difference && unpack(applied(pack(this.game), difference));
    } catch {
      // A damaged history must not cost the game itself.
      return undefined;
    }
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    const game = this.peek(direction);
    if (!game) return;
    const [from, to] = direction < 0 ? [this.#undo, this.#redo] : [this.#redo, this.#undo];
    from.pop();
    to.push(differenceOf(pack(game), pack(this.game)));
    [this.game, this.isSolved] = [game, false];
  }

  /**
   * @param {Game} game
   * @returns {boolean} Whether it differs from the last.
   */
  add(game) {
    const difference = differenceOf(pack(game), pack(this.game));
    if (!Object.keys(difference).length) return false;
    this.#undo.push(difference);
    [this.game, this.#redo, this.isSolved] = [game, [], false];
    return true;
  }
}

/**
 * @param {Record<string, string>} from
 * @param {Record<string, string>} to
 * @returns {Difference}
 */
function differenceOf(from, to) {
  /** @type {Difference} */
  const difference = {};
  for (const key of Object.keys({ ...from, ...to })) {
    const [old, now] = [from[key] ?? '', to[key] ?? ''];
    if (old === now) continue;
    const most = Math.min(old.length, now.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === now[start]) start += 1;
    while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end += 1;
    difference[key] = [start, old.length - start - end, now.slice(start, now.length - end)];
  }
  return difference;
}

/**
 * @param {Record<string, string>} packed
 * @param {Difference} difference
 * @returns {Record<string, string>}
 */
function applied(packed, difference) {
  const next = { ...packed };
  for (const [key, [start, length, text]] of Object.entries(difference)) {
    const old = next[key] ?? '';
    next[key] = old.slice(0, start) + text + old.slice(start + length);
    if (!next[key]) delete next[key];
  }
  return next;
}
