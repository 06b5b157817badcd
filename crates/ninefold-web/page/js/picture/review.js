// A puzzle that has just been read from a picture, beside that picture, until it is confirmed.

import { byId, enable, onClick, svg, write } from '../dom.js';
import { digitsOf, withEntry, withGiven } from '../game.js';
import { cellName, placeOf } from '../notation.js';
import { quantity } from '../words.js';
import { fromRgb, paint } from './pixels.js';

/** @import { Scanned } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Session } from '../session.js' */

export class Review {
  #session;
  #board;
  /** @type {{ id: string, doubtful: number[], moveCorners: () => void } | undefined} */
  #open;
  /** For when it has changed, or has ended. */
  onChange = () => {};

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    onClick({
      confirm: () => this.#confirm(),
      'erase-read': () => this.type(0),
      'switch-kind': () => this.#switchKind(),
      'move-corners': () => this.#open?.moveCorners(),
    });
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#open?.id === this.#session.saved.id;
  }

  /** @returns {number[]} */
  get doubtful() {
    return (this.isOpen && this.#open?.doubtful) || [];
  }

  /**
   * @param {Scanned} scanned That of the game on the board.
   * @param {() => void} moveCorners
   */
  open({ doubtful, picture }, moveCorners) {
    this.#open = { id: this.#session.saved.id, doubtful, moveCorners };
    paint(byId('straightened'), fromRgb(picture));
    this.#goOn();
  }

  /** @param {number} digit An entry stays one, and anything else becomes a clue. */
  type(digit) {
    const [{ game, shape }, cell] = [this.#session, this.#board.selected];
    const wasDoubtful = this.#settle(cell);
    const said = `${digit ? shape.symbols[digit - 1] : 'Nothing'} in ${cellName(cell, shape.side)}.`;
    this.#session.change((game.entries[cell] ? withEntry : withGiven)(game, cell, digit), said);
    if (wasDoubtful) this.#goOn();
  }

  show() {
    byId('review').hidden = byId('review-controls').hidden = !this.isOpen;
    byId('enter-tools').hidden = this.isOpen;
    if (!this.isOpen) return;
    const [{ game, shape }, { selected }, { doubtful }] = [this.#session, this.#board, this];
    /** @type {(cell: number, kind: string) => SVGElement} */
    const square = (cell, kind) => {
      const [y, x] = placeOf(cell, shape.side).map((it) => it / shape.side);
      return svg('rect', { class: kind, x, y, width: 1 / shape.side, height: 1 / shape.side });
    };
    const cursor = square(selected, 'cursor');
    byId('review-marks').replaceChildren(...doubtful.map((it) => square(it, 'doubtful')), cursor);
    // A phone has room for only a few rows of it.
    if (doubtful.length || selected) cursor.scrollIntoView({ block: 'nearest' });
    const names = doubtful.map((cell) => cellName(cell, shape.side)).join(', ');
    const doubts = `${quantity(doubtful.length, 'cell')} may be misread: ${names}. Type the right digit, or confirm it.`;
    write(
      byId('review-text'),
      doubtful.length ? doubts : 'No cell is in doubt. To correct one, select it and type.',
    );
    write(byId('confirm'), doubtful.length ? `It’s right (${doubtful.length})` : 'Done');
    write(byId('switch-kind'), game.entries[selected] ? 'To clue' : 'To entry');
    enable('switch-kind', Boolean(digitsOf(game)[selected]));
  }

  #confirm() {
    if (!this.doubtful.length) this.#open = undefined;
    this.#settle(this.#board.selected);
    this.#goOn();
  }

  #switchKind() {
    const [{ game }, cell] = [this.#session, this.#board.selected];
    const [clue, entry] = [game.givens[cell], game.entries[cell]];
    const switched = withEntry(withGiven(game, cell, entry), cell, clue);
    this.#session.change(switched, entry ? 'It is a clue.' : 'It is your entry.');
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether it was in doubt.
   */
  #settle(cell) {
    const { doubtful } = this;
    if (this.#open) this.#open.doubtful = doubtful.filter((it) => it !== cell);
    return doubtful.includes(cell);
  }

  #goOn() {
    if (this.doubtful.length) this.#board.selection.select(this.doubtful[0]);
    this.onChange();
  }
}
