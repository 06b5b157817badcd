// The board: a grid of cells, some of them selected.

import { html, set, svg } from '../dom.js';
import { placeOf } from '../notation.js';
import { figures } from './figures.js';
import { markGrid } from './mark-grid.js';
import { cellsOfUnit, gridLines, pattern } from './overlay.js';
import { cellsOf, describe } from './scene.js';
import { Selection } from './selection.js';
import { Zoom } from './zoom.js';

/** @import { Shape } from '../answers.js' */
/** @import { CellScene, Scene } from './scene.js' */

export class Board {
  #frame;
  #zoom;
  /** The grid's lines and its rules, under the digits. */
  #underlay = svg('svg', { 'aria-hidden': 'true' });
  #overlay = svg('g');
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Shape | undefined} */
  #shape;
  /** @type {Scene | undefined} */
  #scene;
  /** For when the selection has changed. */
  onSelect = () => {};

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#zoom = new Zoom(frame);
    this.selection = new Selection(frame, () => {
      const scene = this.#scene;
      this.onSelect();
      if (scene === this.#scene) this.#draw();
    });
  }

  /** @returns {number} */
  get selected() {
    return this.selection.cursor;
  }

  focus() {
    this.#cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * @param {number} down
   * @param {number} across
   * @param {boolean} keepsOthers
   */
  moveSelection(down, across, keepsOthers) {
    const side = this.#shape?.side ?? 1;
    const [row, column] = placeOf(this.selected, side);
    const cell = ((row + down + side) % side) * side + ((column + across + side) % side);
    const { tracer } = this.selection;
    if (tracer && keepsOthers) {
      if (cell !== this.selected + down * side + across) return;
      tracer.press(this.selected);
      tracer.drag(this.selected, cell);
      tracer.release(true);
    }
    this.#go(cell, keepsOthers);
  }

  /** @param {-1 | 1} by In reading order. It stops at the first and the last cell. */
  stepSelection(by) {
    this.#go(Math.min(Math.max(this.selected + by, 0), this.#cells.length - 1), false);
  }

  /**
   * @param {Shape} shape
   * @param {Scene} scene
   */
  show(shape, scene) {
    // The cells stay while rules are drawn, since a finger may be on them.
    if (`${shape.box} ${shape.symbols}` !== `${this.#shape?.box} ${this.#shape?.symbols}`)
      this.#build(shape);
    if (shape !== this.#shape) this.#drawRules(shape);
    const hasNewHighlights = highlightsOf(scene) !== highlightsOf(this.#scene);
    [this.#shape, this.#scene] = [shape, scene];
    this.selection.allowsSeveral = Boolean(scene.colours);
    this.selection.tracer = scene.tracer;
    this.#frame.classList.toggle('tracing', Boolean(scene.tracer));
    this.#draw();
    if (hasNewHighlights) this.#zoom.follow();
  }

  /**
   * @param {number} cell
   * @param {boolean} keepsOthers
   */
  #go(cell, keepsOthers) {
    this.selection.select(cell, keepsOthers);
    this.#cells[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #draw() {
    const [shape, scene, { cursor, cells }] = [this.#shape, this.#scene, this.selection];
    if (!shape || !scene) return;
    const isLit = scene.isEditable && !scene.step && !scene.region && !scene.tracer;
    const chosen = isLit ? (scene.chosen ?? scene.digits[cursor]) : 0;
    const region = new Set(scene.region?.flatMap((unit) => cellsOfUnit(shape, unit)));
    cellsOf(scene).forEach((content, cell) => {
      const classes = ['cell', content.kind, content.role, ...content.flags];
      if (region.has(cell)) classes.push('region');
      if (isLit && cells.length === 1 && shape.peers[cursor].has(cell)) classes.push('peer');
      if (chosen && content.digit === chosen) classes.push('equal');
      const role = content.marks.get(chosen);
      if (role === '' || role === 'note') content.marks.set(chosen, `${role} equal`);
      set(this.#cells[cell], {
        class: classes.filter(Boolean).join(' '),
        tabindex: cell === cursor ? 0 : -1,
        'data-colour': content.colour,
        'aria-selected': String(cells.includes(cell) && Boolean(scene.isEditable)),
        'aria-label': describe(cell, content, shape),
      });
      this.#fill(this.#cells[cell], content, shape);
    });
    this.#overlay.replaceChildren(...pattern(shape, scene));
  }

  /** @param {Shape} shape */
  #build(shape) {
    const { side } = shape;
    const hadFocus = this.#frame.contains(document.activeElement);
    const lines = Array.from({ length: side }, (_, index) => index);
    this.#cells = shape.peers.map(() => html('div', { role: 'gridcell', tabindex: -1 }));
    this.selection.attach(this.#cells);
    /** @type {(name: string) => HTMLElement} */
    const ruler = (name) => {
      const numbers = lines.map((index) => html('span', {}, String(index + 1)));
      return html('div', { class: `ruler ${name}`, 'aria-hidden': 'true' }, ...numbers);
    };
    const rows = lines.map((row) =>
      html('div', { role: 'row' }, ...this.#cells.slice(row * side, (row + 1) * side)),
    );
    const grid = html(
      'div',
      { role: 'grid', 'aria-label': 'Sudoku board', 'aria-multiselectable': 'true' },
      ...rows,
    );
    const view = { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' };
    const overlay = svg('svg', { ...view, class: 'overlay' }, this.#overlay);
    const sheet = html('div', { class: 'sheet' }, grid, set(this.#underlay, view), overlay);
    this.#frame.replaceChildren(ruler('columns'), ruler('rows'), sheet);
    this.#zoom.offer(side > 9);
    this.#frame.classList.toggle(
      'two-figures',
      shape.symbols.some((it) => it.length > 1),
    );
    if (hadFocus) queueMicrotask(() => this.focus());
  }

  /** @param {Shape} shape */
  #drawRules(shape) {
    const { side, drawing } = shape;
    const { rows, columns, top, edge } = markGrid(shape);
    this.#underlay.replaceChildren(
      figures(drawing?.under),
      ...gridLines(shape),
      figures(drawing?.over),
    );
    const sizes = {
      '--side': side,
      '--mark-rows': rows,
      '--mark-columns': columns,
      '--mark-top': top,
      '--mark-edge': edge,
      '--fit': side / (side + 2 * (drawing?.margin ?? 0)),
    };
    for (const [name, size] of Object.entries(sizes)) {
      document.body.style.setProperty(name, String(size));
    }
  }

  /**
   * @param {HTMLElement} target
   * @param {CellScene} content
   * @param {Shape} shape
   */
  #fill(target, { digit, marks, fixes }, shape) {
    const { symbols } = shape;
    const key = JSON.stringify([digit, [...marks], fixes]);
    if (target.dataset.content === key) return;
    target.dataset.content = key;
    const children = Array.from(marks, ([mark, role]) => {
      const made = html('span', { class: `mark ${role}` }, symbols[mark - 1]);
      const [row, column] = placeOf(mark - 1, markGrid(shape).columns);
      made.style.gridArea = `${row + 1} / ${column + 1}`;
      return made;
    });
    if (digit) children.push(html('span', { class: 'digit' }, symbols[digit - 1]));
    // A cell has room for one fix. It is applied from the list, since a tap here means to select.
    for (const fix of fixes.slice(0, 1)) {
      children.push(
        html(
          'span',
          { class: 'fix' },
          String(fix.total ?? (fix.digit ? symbols[fix.digit - 1] : '×')),
        ),
      );
    }
    target.replaceChildren(...children);
  }
}

/**
 * @param {Scene | undefined} scene
 * @returns {string} What it points at.
 */
function highlightsOf(scene) {
  const { mistake, latest, 'dead-end': deadEnd } = scene?.flags ?? {};
  return JSON.stringify([scene?.step?.text, scene?.region, mistake, latest, deadEnd]);
}
