// The choice of symbols, so that a large puzzle can be typed as it is printed.

import { byId, html } from '../dom.js';
import { digitsOf, relabelled } from '../game.js';
import { toast } from '../notices.js';
import { fetchShape } from '../shapes.js';
import { run } from '../tasks.js';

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
  choice.onchange = () => {
    const alphabet = choice.value;
    const restore = () => (choice.value = session.game.alphabet);
    void run('alphabet', 'Changing', (signal) => change(session, alphabet, signal), restore);
  };
  // Totals and lines go by the digits' values, which other symbols would change.
  choice.hidden = side <= 9 || session.shape.rules.length > 0;
}

/**
 * A symbol that both alphabets have stays where it is. The others take the free ones, in order.
 * @param {Session} session
 * @param {string} alphabet
 * @param {AbortSignal} signal
 */
async function change(session, alphabet, signal) {
  const { game, shape } = session;
  const { symbols } = await fetchShape({ ...game, alphabet }, signal);
  const [from, to] = [shape.symbols, symbols].map((all) => all.map((it) => it.toUpperCase()));
  const free = to.filter((symbol) => !from.includes(symbol));
  const digits = from.map(
    (symbol) => to.indexOf(to.includes(symbol) ? symbol : (free.shift() ?? '')) + 1,
  );
  session.change({ ...relabelled(game, digits), alphabet });
  const renamed = from.flatMap((symbol, index) =>
    !to.includes(symbol) && digitsOf(game).includes(index + 1)
      ? [`${shape.symbols[index]} is now ${symbols[digits[index] - 1]}`]
      : [],
  );
  if (renamed.length) toast(`These symbols lack some of yours: ${renamed.join(', ')}.`);
}
