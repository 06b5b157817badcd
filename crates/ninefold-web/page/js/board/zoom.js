// A large board made larger than its frame, so that its pencil marks can be read.

import { byId, onClick, set } from '../dom.js';

/** What to keep in sight, best first. */
const SIGHTS = ['.mark.placed', '.mark.struck', '.dead-end', '.latest', '.mistake', '.unit'];

export class Zoom {
  #frame;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    onClick({ zoom: () => this.#switch(!frame.classList.contains('zoomed')) });
  }

  /** @param {boolean} isLarge Whether the board that has just been built needs it. */
  offer(isLarge) {
    byId('zoom').hidden = !isLarge;
    this.#frame.classList.toggle('large', isLarge);
    if (!isLarge) this.#switch(false);
  }

  /** Brings what the board points at to the middle of the frame, and leaves the page where it is. */
  follow() {
    if (!this.#frame.classList.contains('zoomed')) return;
    const sight = SIGHTS.map((selector) => this.#frame.querySelector(selector)).find(Boolean);
    if (!sight) return;
    const [inner, outer] = [sight.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    this.#frame.scrollBy(
      (inner.left + inner.right - outer.left - outer.right) / 2,
      (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    );
  }

  /** @param {boolean} isZoomed */
  #switch(isZoomed) {
    this.#frame.classList.toggle('zoomed', isZoomed);
    set(byId('zoom'), { 'aria-pressed': String(isZoomed) });
    this.follow();
  }
}
