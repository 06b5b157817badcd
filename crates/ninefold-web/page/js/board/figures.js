// A variant's cages, lines and dots, as the engine has laid them out.

import { svg } from '../dom.js';

/** @import { Figure } from '../answers.js' */

/** Browsers round the size of very small text, so it is set large and scaled down. */
const TEXT_SIZE = 20;

/**
 * @param {Figure[]} [all]
 * @returns {SVGElement}
 */
export function figures(all = []) {
  return svg('g', { class: 'figures' }, ...all.map(drawn));
}

/**
 * @param {Figure} figure
 * @returns {SVGElement}
 */
function drawn(figure) {
  const look = { class: figure.kind, 'data-ink': figure.ink };
  switch (figure.kind) {
    case 'text': {
      const transform = `translate(${figure.centre}) scale(${figure.size / TEXT_SIZE})`;
      return svg('text', { ...look, transform, 'font-size': TEXT_SIZE }, figure.text);
    }
    case 'line': {
      const { path: d, width, dash } = figure;
      const ends = {
        'stroke-dasharray': dash ?? 'none',
        'stroke-linecap': dash ? 'butt' : 'round',
      };
      return svg('path', { ...look, ...ends, d, 'stroke-width': width });
    }
    default:
      return svg('path', { ...look, d: figure.path });
  }
}
