// The methods side by side. It is a table with bars in it, so it can be read as well as seen.

import { html } from '../dom.js';
import { capital, number } from '../words.js';

/** @import { Run } from '../answers.js' */

/** @type {Record<string, string>} */
const ENDS = {
  solved: 'Solved',
  none: 'No solution',
  invalid: 'Invalid',
  unknown: 'Cannot tell',
};

/**
 * @param {Record<string, Run>} methods
 * @returns {HTMLElement}
 */
export function chart(methods) {
  const counts = Object.values(methods).flatMap(({ stats }) => [stats.guesses, stats.logic_steps]);
  const longest = Math.log(Math.max(10, ...counts) + 1);
  /** @type {(kind: string, count: number, noun: string) => HTMLElement} */
  const bar = (kind, count, noun) => {
    const length = html('span', { class: `bar ${kind}` });
    length.style.setProperty('--share', String(Math.log(count + 1) / longest));
    return html('div', { class: 'measure' }, length, html('b', {}, number(count)), ` ${noun}`);
  };
  const rows = Object.entries(methods).map(([method, { status, stats, seconds, limit }]) => {
    const time =
      seconds < 1 ? `${Number((seconds * 1000).toPrecision(2))} ms` : `${seconds.toFixed(1)} s`;
    const end = html(
      'span',
      { class: 'muted' },
      `${limit ? 'Out of guesses' : ENDS[status]}, ${time}`,
    );
    const work = [
      bar('guesses', stats.guesses, stats.guesses === 1 ? 'guess' : 'guesses'),
      bar('moves', stats.logic_steps, stats.logic_steps === 1 ? 'move' : 'moves'),
    ];
    return html(
      'tr',
      {},
      html('th', { scope: 'row' }, capital(method), end),
      html('td', {}, ...work),
    );
  });
  return html('table', { class: 'chart' }, html('tbody', {}, ...rows));
}
