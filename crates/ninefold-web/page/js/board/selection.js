// Which cells are selected. One of them is the cursor, which has the focus.

import { remember, settings } from '../storage/settings.js';

/** A drag takes a cell only this far inside it, so that a finger's slip takes no neighbour. */
const DRAG_MARGIN = 0.2;

/**
 * It follows a pointer over the cells, in place of a selection of several.
 * @typedef {object} Tracer
 * @property {(cell: number) => void} press
 * @property {(from: number, to: number) => void} drag
 * @property {(mayGoOn?: boolean) => void} release
 */

export class Selection {
  /** @type {Tracer | undefined} */
  tracer;
  /** Whether the view takes several cells. */
  allowsSeveral = false;
  /** Whether a tap adds a cell, as a click does with Ctrl or Shift. */
  isAdding = false;
  /** @type {HTMLElement[]} */
  #targets = [];
  /** @type {Set<number>} */
  #others = new Set();
  #isDragging = false;
  #onChange;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} onChange
   */
  constructor(frame, onChange) {
    this.#onChange = onChange;
    frame.addEventListener('focusin', ({ target }) => {
      const cell = this.#cellAt(target);
      if (cell >= 0 && cell !== this.cursor) this.select(cell);
    });
    frame.addEventListener('pointerdown', (event) => this.#press(event));
    frame.addEventListener('pointermove', (event) => this.#drag(event));
    // Chromium takes a quick drag for a fling, even where nothing scrolls, and then swallows the next tap.
    const holdStill = (/** @type {TouchEvent} */ event) => {
      const isDrawing = this.tracer || !frame.classList.contains('zoomed');
      if (this.#isDragging && isDrawing && event.touches.length === 1 && event.cancelable)
        event.preventDefault();
    };
    frame.addEventListener('touchmove', holdStill, { passive: false });
    // The browser would move the focus, even to a cell that has just been let go.
    frame.addEventListener('mousedown', (event) => {
      if (this.#cellAt(event.target) >= 0) event.preventDefault();
    });
    for (const end of ['pointerup', 'pointercancel']) {
      addEventListener(end, () => {
        this.#isDragging = false;
        this.tracer?.release();
      });
    }
  }

  /** @returns {number} */
  get cursor() {
    return settings.cell < this.#targets.length ? settings.cell : 0;
  }

  /** @returns {number[]} */
  get cells() {
    return this.allowsSeveral ? [...new Set([...this.#others, this.cursor])] : [this.cursor];
  }

  /** @param {HTMLElement[]} targets The elements of a new board's cells. */
  attach(targets) {
    this.#targets = targets;
    this.collapse();
  }

  collapse() {
    this.#others.clear();
  }

  /**
   * @param {number} cell
   * @param {boolean} [keepsOthers]
   */
  select(cell, keepsOthers = false) {
    this.#others = new Set(keepsOthers ? this.cells : []);
    remember({ cell });
    this.#targets[cell].focus({ preventScroll: true });
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#cellAt(event.target);
    if (cell < 0 || event.button !== 0) return;
    const adds = this.isAdding || event.ctrlKey || event.metaKey || event.shiftKey;
    const rest = this.cells.filter((other) => other !== cell);
    if (adds && rest.length && this.cells.includes(cell)) {
      this.#others = new Set(rest);
      remember({ cell: rest[0] });
      this.select(rest[0], true);
    } else {
      this.#isDragging = this.allowsSeveral || Boolean(this.tracer);
      this.select(cell, adds);
      this.tracer?.press(cell);
    }
  }

  /** @param {PointerEvent} event */
  #drag({ clientX: x, clientY: y }) {
    const cell = this.#isDragging ? this.#cellAt(document.elementFromPoint(x, y)) : -1;
    if (cell < 0 || cell === this.cursor) return;
    const { left, top, width, height } = this.#targets[cell].getBoundingClientRect();
    const shares = [(x - left) / width, (y - top) / height];
    if (shares.some((share) => Math.abs(share - 0.5) >= 0.5 - DRAG_MARGIN)) return;
    this.tracer?.drag(this.cursor, cell);
    this.select(cell, true);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number} Or -1.
   */
  #cellAt(target) {
    const element = target instanceof Element ? target.closest('[role=gridcell]') : null;
    return this.#targets.indexOf(/** @type {HTMLElement} */ (element));
  }
}
