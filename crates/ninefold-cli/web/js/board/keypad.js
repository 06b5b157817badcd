// The on-screen digits.

import { button, byId } from '../dom.js';

/** @import { Shape } from '../answers.js' */

/** @type {WeakMap<Element, Shape>} */
const builtFor = new WeakMap();

/**
 * @param {string} id
 * @param {Shape} shape
 * @param {(digit: number) => void} press With 0 for erase.
 */
export function showKeypad(id, shape, press) {
  const keypad = byId(id);
  if (builtFor.get(keypad) === shape) return;
  builtFor.set(keypad, shape);
  const keys = shape.symbols.map((symbol, index) => button(() => press(index + 1), {}, symbol));
  keys.push(button(() => press(0), { class: 'erase' }, 'Erase'));
  // The focus stays on the board, so that the mouse and the keyboard can be mixed.
  for (const key of keys) key.addEventListener('mousedown', (event) => event.preventDefault());
  keypad.replaceChildren(...keys);
}
