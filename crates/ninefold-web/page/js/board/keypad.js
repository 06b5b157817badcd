// The on-screen digits.

import { button, byId, set } from '../dom.js';
import { COLOURS } from '../game.js';

/** @import { Shape } from '../answers.js' */

const MOST_IN_A_ROW = 9;

/** @type {WeakMap<Element, string>} */
const builtFor = new WeakMap();

/**
 * @param {string} id
 * @param {Shape} shape
 * @param {(digit: number) => void} press
 */
export function showKeypad(id, shape, press) {
  const keypad = byId(id);
  if (builtFor.get(keypad) === shape.symbols.join()) return;
  builtFor.set(keypad, shape.symbols.join());
  const rows = Math.ceil(shape.side / MOST_IN_A_ROW);
  keypad.style.setProperty('--columns', String(Math.ceil(shape.side / rows)));
  keypad.classList.toggle('tall', rows > 1);
  keypad.replaceChildren(
    ...shape.symbols.map((symbol, index) => button(() => press(index + 1), {}, symbol)),
  );
}

/**
 * Shows on each key how many of its digit are left to place; or, in colouring, its colour.
 * @param {string} id
 * @param {Shape} shape
 * @param {{ digits: number[], chosen: number, mode: string }} state
 */
export function labelKeypad(id, { side, symbols }, { digits, chosen, mode }) {
  byId(id).dataset.mode = mode;
  [...byId(id).children].forEach((key, index) => {
    const left = Math.max(side - digits.filter((digit) => digit === index + 1).length, 0);
    const colour = mode === 'colour' ? (COLOURS[index] ?? 'none') : '';
    set(key, {
      class: !colour && chosen === index + 1 ? 'chosen' : '',
      'data-left': left,
      'data-colour': colour,
      'aria-label': colour ? `${symbols[index]}, ${colour}` : symbols[index],
      'aria-description': colour ? '' : `${left} left`,
    });
  });
}
