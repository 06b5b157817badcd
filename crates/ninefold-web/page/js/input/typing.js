// Keys that write on the board.

/** @import { Board } from '../board/board.js' */
/** @import { Game } from '../game.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from '../views/view.js' */
/** @import { Key } from './keys.js' */

/**
 * The last key, with the games before and after it and the cell that it left selected.
 * @typedef {object} Typed
 * @property {string} lead A figure that the next may join, or empty.
 * @property {boolean} isAtEnd It filled the last cell, so there is no next one to move on to.
 * @property {number} cell
 * @property {number} time
 * @property {Game} before
 * @property {Game} after
 */

/** Two figures typed within this time are one number, where digits are numbers. */
const PAIR_MILLISECONDS = 700;

export class Typing {
  #session;
  #board;
  /** @type {Typed | undefined} */
  #typed;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /**
   * @param {Key} key
   * @param {View} view
   * @returns {boolean} Whether the key was one that writes.
   */
  press({ name, figure, isShifted, time }, view) {
    if (!view.type || name === 'Shift') return false;
    const [session, board, { goesOn }] = [this.#session, this.#board, view];
    const { symbols } = session.shape;
    const isFresh = this.#typed?.cell === board.selected && this.#typed.after === session.game;
    const last = isFresh ? this.#typed : undefined;
    this.#typed = undefined;
    if (!figure && (name === 'Delete' || name === 'Backspace')) {
      const isPast = last ? !last.lead && !last.isAtEnd : !session.game.givens[board.selected];
      if (goesOn && name === 'Backspace' && isPast) board.stepSelection(-1);
      view.type(0, false);
      return true;
    }
    // Numbers are typed with a space between them, which is then no blank.
    if (goesOn && name === ' ' && last && symbols.some((symbol) => symbol.length > 1)) {
      if (last.lead) board.stepSelection(1);
      return true;
    }
    /** @type {(symbol: string) => number} */
    const digitOf = (symbol) => symbols.findIndex((other) => other.toLowerCase() === symbol) + 1;
    const digit = digitOf(figure || name);
    const isBlank = figure === '0' || (goesOn && !figure && (name === '.' || name === ' '));
    if (!digit && !isBlank) return Boolean(figure);
    if (goesOn && last?.isAtEnd) {
      this.#typed = last;
      return true;
    }
    const pair =
      figure && last?.lead && time - last.time < PAIR_MILLISECONDS && digitOf(last.lead + figure);
    // The pair takes the place of its first figure, which may have changed nothing.
    if (pair && last.before !== last.after) session.move(-1);
    if (!pair && last?.lead && goesOn) board.stepSelection(1);
    const before = session.game;
    view.type(pair || digit, isShifted);
    const lead = !pair && figure && digitOf(`${figure}0`) ? figure : '';
    const isAtEnd = Boolean(goesOn) && !lead && board.selected === before.givens.length - 1;
    if (goesOn && !lead) board.stepSelection(1);
    this.#typed = { lead, isAtEnd, cell: board.selected, time, before, after: session.game };
    return true;
  }
}
