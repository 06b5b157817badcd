// The board: a grid of cells, one of them selected.

import { button, html, set, svg } from '../dom.js';
import { remember, settings } from '../keeping/settings.js';
import { placeOf } from '../notation.js';
import { pattern, rules } from './overlay.js';
import { cellsOf, describe } from './scene.js';
import { Zoom } from './zoom.js';

/** @import { Fix, Shape } from '../answers.js' */
/** @import { CellScene, Scene } from './scene.js' */

export class Board {
  #frame;
  #zoom;
  #overlay = svg('g');
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Shape | undefined} */
  #shape;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {(fix: Fix) => void} */
  onFix = () => {};

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#zoom = new Zoom(frame);
  }

  /** @returns {number} */
  get selected() {
    return settings.cell < this.#cells.length ? settings.cell : 0;
  }

  /** @returns {boolean} */
  get hasFocus() {
    return this.#frame.contains(document.activeElement);
  }

  /** @param {number} cell It gets the focus too. */
  select(cell) {
    this.#cells[cell].focus({ preventScroll: true });
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  moveSelection(down, across) {
    const side = this.#shape?.side ?? 1;
    const [row, column] = placeOf(this.selected, side);
    this.#cells[((row + down + side) % side) * side + ((column + across + side) % side)].focus();
  }

  /**
   * @param {Shape} shape
   * @param {Scene} scene
   */
  show(shape, scene) {
    if (shape !== this.#shape) this.#build(shape);
    const isNew = scene !== this.#scene;
    [this.#shape, this.#scene] = [shape, scene];
    const { selected } = this;
    const isLit = scene.isEditable && !scene.step;
    const litDigit = isLit ? scene.digits[selected] : 0;
    cellsOf(scene).forEach((content, cell) => {
      const target = this.#cells[cell];
      const classes = ['cell', content.kind, content.role, ...content.flags];
      if (isLit && shape.peers[selected].has(cell)) classes.push('peer');
      if (litDigit && content.digit === litDigit) classes.push('equal');
      if (content.marks.get(litDigit) === '') content.marks.set(litDigit, 'equal');
      set(target, {
        class: classes.filter(Boolean).join(' '),
        tabindex: cell === selected ? 0 : -1,
        'aria-selected': String(cell === selected && Boolean(scene.isEditable)),
        'aria-label': describe(cell, content, shape),
      });
      this.#fill(target, content, shape);
    });
    this.#overlay.replaceChildren(...pattern(shape, scene));
    if (isNew) this.#zoom.follow();
  }

  /** @param {Shape} shape */
  #build(shape) {
    const { side, box } = shape;
    const hadFocus = this.hasFocus;
    const lines = Array.from({ length: side }, (_, index) => index);
    this.#cells = shape.peers.map((_, cell) => {
      const target = html('div', { role: 'gridcell', tabindex: -1 });
      target.addEventListener('focus', () => this.#onFocus(cell));
      return target;
    });
    /** @type {(name: string) => HTMLElement} */
    const ruler = (name) => {
      const numbers = lines.map((index) => html('span', {}, String(index + 1)));
      return html('div', { class: `ruler ${name}`, 'aria-hidden': 'true' }, ...numbers);
    };
    const rows = lines.map((row) =>
      html('div', { role: 'row' }, ...this.#cells.slice(row * side, (row + 1) * side)),
    );
    const grid = html('div', { role: 'grid', 'aria-label': 'Sudoku board' }, ...rows);
    const drawing = { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' };
    const overlay = svg('svg', drawing, ...rules(shape), this.#overlay);
    const sheet = html('div', { class: 'sheet' }, grid, overlay);
    this.#frame.replaceChildren(ruler('columns'), ruler('rows'), sheet);
    this.#zoom.offer(side > 9);
    this.#frame.classList.toggle(
      'two-figures',
      shape.symbols.some((it) => it.length > 1),
    );
    const sizes = { '--side': side, '--box-rows': box[0], '--box-columns': box[1] };
    for (const [name, size] of Object.entries(sizes)) {
      document.body.style.setProperty(name, String(size));
    }
    if (hadFocus) queueMicrotask(() => this.select(this.selected));
  }

  /** @param {number} cell */
  #onFocus(cell) {
    remember({ cell });
    if (this.#shape && this.#scene) this.show(this.#shape, this.#scene);
  }

  /**
   * @param {HTMLElement} target
   * @param {CellScene} content
   * @param {Shape} shape
   */
  #fill(target, { digit, marks, fixes }, { symbols, box }) {
    const key = JSON.stringify([digit, [...marks], fixes]);
    if (target.dataset.content === key) return;
    target.dataset.content = key;
    const children = Array.from(marks, ([mark, role]) => {
      const made = html('span', { class: `mark ${role}` }, symbols[mark - 1]);
      const [row, column] = placeOf(mark - 1, box[1]);
      made.style.gridArea = `${row + 1} / ${column + 1}`;
      return made;
    });
    if (digit) children.push(html('span', { class: 'digit' }, symbols[digit - 1]));
    // A cell has room for one fix. The list beside the board has them all, for the keyboard too.
    for (const fix of fixes.slice(0, 1)) {
      const attributes = { class: 'fix', tabindex: -1, title: fix.text, 'aria-label': fix.text };
      const sign = fix.digit ? symbols[fix.digit - 1] : '×';
      children.push(button(() => this.onFix(fix), attributes, sign));
    }
    target.replaceChildren(...children);
  }
}
