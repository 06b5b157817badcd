// One node of the search tree on the screen, with the edge to its parent.

import { set, svg, write } from '../dom.js';
import { cellName } from '../notation.js';
import { quantity } from '../words.js';

/** @import { Shape, TreeNode } from '../answers.js' */

export const RADIUS = 11;

export class Glyph {
  /** A root has no place until it is given one, and so does not glide there. */
  now = { x: NaN, y: NaN, opacity: 1 };
  goal = { ...this.now };
  edge = svg('line');
  #digit = svg('text', { class: 'digit' });
  #label = svg('text', { class: 'label', x: RADIUS + 6 });
  #freed = svg('path', { class: 'freed' });
  #title = svg('title');
  element = svg(
    'g',
    { role: 'button', tabindex: -1 },
    this.#title,
    this.#freed,
    svg('path', { class: 'cross', d: `M-3 ${RADIUS + 3}l6 6m0-6-6 6` }),
    svg('circle', { r: RADIUS }),
    this.#digit,
    this.#label,
  );

  /**
   * @param {TreeNode} node
   * @param {Glyph | undefined} parent A new node grows out of it.
   */
  constructor(node, parent) {
    this.node = node;
    this.parent = parent;
    if (parent) Object.assign(this.now, parent.now);
  }

  /**
   * @param {TreeNode} node
   * @param {Shape} shape
   * @param {string[]} classes
   */
  describe(node, { side, symbols }, classes) {
    this.node = node;
    const { guess, logic_steps: moves, freed, fade, dead_end: isDeadEnd } = node;
    const [symbol, cell] = guess ? [symbols[guess.digit - 1], cellName(guess.cell, side)] : [];
    const state = fade === null ? 'standing' : 'dead';
    const facts = [
      guess ? `Guess ${symbol} in ${cell}` : 'The clues',
      moves && `then ${quantity(moves, 'logical move')}`,
      isDeadEnd && 'a dead end',
      freed && `${quantity(freed, 'guess')} freed below it`,
      fade !== null && 'taken back',
    ];
    write(this.#title, facts.filter(Boolean).join(', '));
    write(this.#digit, symbol ?? '');
    const label = [cell ?? 'Clues', moves && `+${quantity(moves, 'move')}`];
    write(this.#label, fade === null ? label.filter(Boolean).join(' ') : '');
    const size = 5 + Math.min(Math.log10(freed + 1) * 1.5, 7);
    set(this.#freed, { d: freed ? `M${-RADIUS} 2l${-size} ${size * 1.4}h${size * 1.3}z` : '' });
    const all = ['node', state, ...classes, ...(isDeadEnd ? ['dead-end'] : [])];
    set(this.element, { class: all.join(' ') });
    set(this.edge, { class: `edge ${state} ${classes.join(' ')}` });
  }

  /**
   * @param {number} share Of the way to its goal.
   * @returns {boolean} Whether it has further to go.
   */
  glide(share) {
    const { now, goal } = this;
    const gap = Math.hypot(goal.x - now.x, goal.y - now.y, 30 * (goal.opacity - now.opacity));
    const isMoving = gap > 0.5 && share < 1;
    for (const key of /** @type {const} */ (['x', 'y', 'opacity'])) {
      now[key] = isMoving ? now[key] + (goal[key] - now[key]) * share : goal[key];
    }
    const { x, y, opacity } = now;
    const from = this.parent?.now ?? now;
    set(this.element, { transform: `translate(${x} ${y})`, opacity });
    set(this.edge, { x1: from.x, y1: from.y, x2: x, y2: y, opacity });
    return isMoving;
  }

  remove() {
    this.element.remove();
    this.edge.remove();
  }
}
