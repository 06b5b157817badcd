// Sends each key to the board, to a shortcut, or to the control that has the focus.

import { byId } from '../dom.js';
import { cancelSlowTasks } from '../tasks.js';
import { ARROWS, keyOf } from './keys.js';
import { Typing } from './typing.js';

/** @import { Board } from '../board/board.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from '../views/view.js' */
/** @import { Key } from './keys.js' */

/** @type {Record<string, string>} */
const TURNS = { ',': 'back', '.': 'forth', ArrowLeft: 'back', ArrowRight: 'forth' };
/** @type {Record<string, string>} */
const EVERYWHERE = { '?': 'keys', n: 'new', o: 'open', l: 'my-puzzles' };

const CONTROLS = 'button, select, input, summary, [tabindex]';
const PRESSED = 'button, summary, [type=checkbox]';
const FIELDS = 'select, [type=range], [type=number]';

/**
 * @param {Session} session
 * @param {Board} board
 * @param {{ current: View, turn: (by: number) => void }} views
 */
export function listenToKeys(session, board, views) {
  const typing = new Typing(session, board);
  /**
   * A control that has the focus only because it was clicked. The keys are not meant for it.
   * @type {Element | null | undefined}
   */
  let clicked;

  /**
   * @param {Key} key
   * @param {Element} target
   * @param {boolean} isRepeat
   * @returns {boolean} Whether it meant anything.
   */
  function act(key, target, isRepeat) {
    const { name } = key;
    const view = views.current;
    if (key.isCommand && (name === 'z' || name === 'y')) {
      session.move(name === 'y' || key.isShifted ? 1 : -1);
    } else if (key.isCommand || ([' ', 'Enter'].includes(name) && target.closest(PRESSED))) {
      return false;
    } else if (name === '[' || name === ']') {
      views.turn(name === '[' ? -1 : 1);
      if (views.current.type) board.focus();
      else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } else if (key.isAlt && name !== '?') {
      return false;
    } else if (view.press?.(key)) {
      return true;
    } else if (name === 'Escape') {
      if (!cancelSlowTasks()) view.escape?.();
    } else if (!board.selection.tracer && typing.press(key, view)) {
      return true;
    } else if (name in ARROWS && (view.type || target.closest('#board'))) {
      board.moveSelection(...ARROWS[name], key.isShifted);
    } else {
      const own = view.shortcuts[TURNS[name] ?? name];
      if (!own && !EVERYWHERE[name]) return false;
      const isDue = (!isRepeat || name in TURNS) && (!own || byId(own).checkVisibility());
      if (isDue) byId(own ?? EVERYWHERE[name]).click();
    }
    return true;
  }

  addEventListener('pointerdown', ({ target }) => {
    if (!(target instanceof Element) || target.closest('dialog')) return;
    const control = target.closest('label')?.control ?? target.closest(CONTROLS);
    // The arrows adjust a slider or a number, however it came by the focus.
    clicked = control?.matches('[type=range], [type=number]') ? null : control;
  });

  // It listens before the controls do, which have keys of their own.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (document.querySelector('dialog[open], :popover-open')) return;
    const key = keyOf(event);
    if (key.name === 'Tab') clicked = null;
    const target =
      event.target instanceof Element && event.target !== clicked ? event.target : document.body;
    const isForPage =
      ['?', 'Escape'].includes(key.name) || (key.name === ' ' && !target.matches('select'));
    const isOwnKey = target.closest('#tabs, #tree') && (key.name in ARROWS || key.name === ' ');
    if (isOwnKey || (target.closest(FIELDS) && !isForPage)) return;
    if (!act(key, target, event.repeat)) return;
    event.preventDefault();
    event.stopPropagation();
    // Some browsers press a button when Space comes up.
    if (key.name === ' ' && clicked?.matches('button, input') && clicked instanceof HTMLElement)
      clicked.blur();
  };
  addEventListener('keydown', onKey, { capture: true });
}
