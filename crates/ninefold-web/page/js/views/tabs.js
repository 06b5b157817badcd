// Which view is on show.

import { byId, onClick, set } from '../dom.js';
import { clearPassingNotices, placeNotices } from '../notices.js';
import { remember, settings } from '../storage/settings.js';
import { dropAll } from '../tasks.js';

/** @import { View } from './view.js' */

export class Tabs {
  #views;
  #names;

  /** @param {Record<string, View>} views By the id of their panels. */
  constructor(views) {
    this.#views = views;
    this.#names = Object.keys(views);
    onClick(Object.fromEntries(this.#names.map((name) => [`${name}-tab`, () => this.show(name)])));
    byId('tabs').addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      event.preventDefault();
      this.turn(event.key === 'ArrowLeft' ? -1 : 1);
      byId(`${this.name}-tab`).focus();
    });
  }

  /** @returns {string} */
  get name() {
    return this.#names.includes(settings.view) ? settings.view : this.#names[0];
  }

  /** @returns {View} */
  get current() {
    return this.#views[this.name];
  }

  /** @param {string} view */
  show(view) {
    dropAll();
    clearPassingNotices();
    remember({ view });
    this.refresh();
  }

  refresh() {
    const view = this.name;
    document.body.dataset.view = view;
    for (const name of this.#names) {
      const isShown = name === view;
      byId(name).hidden = !isShown;
      set(byId(`${name}-tab`), { 'aria-selected': String(isShown), tabindex: isShown ? 0 : -1 });
    }
    placeNotices();
    this.current.start();
  }

  /** @param {number} by */
  turn(by) {
    const { length } = this.#names;
    this.show(this.#names[(this.#names.indexOf(this.name) + by + length) % length]);
  }
}
