// Keys. A digit is told by the key's place, not by what the layout or Shift makes of it.

import { byId } from './dom.js';
import { cancelSlowTasks } from './tasks.js';

/** @import { Board } from './board/board.js' */
/** @import { Game } from './game.js' */
/** @import { Session } from './session.js' */
/** @import { View } from './views/view.js' */

/**
 * A figure that the next may join, with the games before and after it was typed.
 * @typedef {{ figure: string, cell: number, time: number, before: Game, after: Game }} Figure
 */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} */
const TURNS = { ',': 'back', '.': 'forth', ArrowLeft: 'back', ArrowRight: 'forth' };
/** @type {Record<string, string>} */
const EVERYWHERE = { '?': 'keys', n: 'new', o: 'open' };
const ERASERS = ['Delete', 'Backspace'];
/** Two figures typed within this time are one number, where digits are numbers. */
const PAIR_MILLISECONDS = 700;

/**
 * @param {Session} session
 * @param {Board} board
 * @param {{ current: View, turn: (by: number) => void }} views
 */
export function listenToKeys(session, board, views) {
  /** @type {Figure | undefined} */
  let first;

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it was a digit or an eraser.
   */
  function type(event) {
    const view = views.current;
    if (!view.type) return false;
    const { symbols } = session.shape;
    const [, pad, figure] = /^(?:Digit|(Numpad))(\d)$/.exec(event.code) ?? [];
    // Windows hides Shift on the number pad, and sends the key's other meaning instead.
    const isMark = event.shiftKey || Boolean(pad && event.key !== figure);
    /** @type {(symbol: string) => number} */
    const digitOf = (symbol) =>
      symbols.findIndex((other) => other.toLowerCase() === symbol.toLowerCase()) + 1;
    const digit = digitOf(figure ?? (/^[a-z\d]$/i.test(event.key) ? event.key : ''));
    if (!digit && figure !== '0' && (figure || !ERASERS.includes(event.key)))
      return Boolean(figure);
    const [cell, time, before] = [board.selected, event.timeStamp, session.game];
    const lead = first?.cell === cell && first.after === before ? first : undefined;
    const pair =
      figure && lead && time - lead.time < PAIR_MILLISECONDS && digitOf(lead.figure + figure);
    // The pair takes the place of its first figure, which may have changed nothing.
    if (pair && lead.before !== lead.after) session.move(-1);
    view.type(pair || digit, isMark);
    first = figure && !pair ? { figure, cell, time, before, after: session.game } : undefined;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {boolean} Whether it meant anything.
   */
  function act(event, target) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isCommand && (key === 'z' || key === 'y')) {
      session.move(key === 'y' || event.shiftKey ? 1 : -1);
    } else if (isCommand || (event.altKey && !'[]'.includes(key))) {
      return false;
    } else if (key === 'Escape') {
      cancelSlowTasks();
    } else if (type(event)) {
      return true;
    } else if (key === '[' || key === ']') {
      views.turn(key === '[' ? -1 : 1);
    } else if (key in ARROWS && (board.hasFocus || views.current.type)) {
      board.moveSelection(...ARROWS[key]);
    } else {
      const id = views.current.shortcuts[TURNS[key] ?? key] ?? EVERYWHERE[key];
      if (!id || (key === ' ' && target.closest('button, input'))) return false;
      if (byId(id).checkVisibility()) byId(id).click();
    }
    return true;
  }

  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isFieldKey = target.closest('select, [type=range], [type=number]') && event.key !== '?';
    if (event.defaultPrevented || isFieldKey || document.querySelector('dialog[open]')) return;
    if (act(event, target)) event.preventDefault();
  });
}
