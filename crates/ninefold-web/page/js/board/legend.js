// What the signs on the board mean.

import { html } from '../dom.js';
import { capital } from '../words.js';
import { ROLES, cellsOf } from './scene.js';

/** @import { Scene } from './scene.js' */

/**
 * @param {string} classes Those of the sign.
 * @param {string} meaning
 * @returns {HTMLElement}
 */
export function legendItem(classes, meaning) {
  return html('li', {}, html('span', { class: `key ${classes}` }), meaning);
}

/**
 * @param {Scene} scene
 * @returns {HTMLElement[]} An item for each sign that its step has.
 */
export function stepLegend(scene) {
  const shown = new Set(cellsOf(scene).flatMap((cell) => [...cell.marks.values()]));
  const roles = Object.entries(ROLES).filter(([role]) => shown.has(role));
  const items = roles.map(([role, meaning]) => legendItem(`mark ${role}`, capital(meaning)));
  const links = new Set(scene.step?.links.map((link) => link.strong));
  if (links.has(true)) items.push(legendItem('strong', 'If not this, then that'));
  if (links.has(false)) items.push(legendItem('weak', 'If this, then not that'));
  return items;
}
