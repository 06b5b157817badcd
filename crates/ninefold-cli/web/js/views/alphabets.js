// The choice of symbols, so that a large puzzle can be typed as it is printed.

import { byId, html } from '../dom.js';

/** @import { Session } from '../session.js' */

/** @param {Session} session */
export function showAlphabets(session) {
  const { side } = session.shape;
  /** @type {(value: number) => string} */
  const letter = (value) => value.toString(36).toUpperCase();
  /** @type {(last: number) => string} */
  const letters = (last) => (last > 10 ? `, A–${letter(last)}` : last === 10 ? ', A' : '');
  const labels = {
    canonical: `1–9${letters(side)}`,
    'from-zero': `0–9${letters(side - 1)}`,
    numbers: `1–${side}`,
    'upper-case': `A–${letter(side + 9)}`,
    'lower-case': `a–${(side + 9).toString(36)}`,
  };
  /** @type {HTMLSelectElement} */
  const choice = byId('alphabet');
  const options = Object.entries(labels).map(([value, label]) => html('option', { value }, label));
  choice.replaceChildren(...options);
  choice.value = session.game.alphabet;
  choice.onchange = () => session.change({ ...session.game, alphabet: choice.value });
  byId('alphabet-field').hidden = side <= 9;
}
