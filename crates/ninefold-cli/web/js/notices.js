// Things to tell the user that belong to no one view.

import { button, byId, html } from './dom.js';

const TOAST_MILLISECONDS = 5000;

/** @type {Map<string, HTMLElement>} */
const warnings = new Map();
let toastTimer = 0;

/**
 * It stays until it is dismissed or withdrawn, and replaces any on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {...Node} extras
 */
export function warn(topic, text, ...extras) {
  if (warnings.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const dismiss = button(() => withdraw(topic), { class: 'quiet' }, 'Dismiss');
  const warning = html('div', { class: 'warning' }, html('p', {}, text, ...extras), dismiss);
  warnings.set(topic, warning);
  byId('alerts').append(warning);
}

/** @param {string} topic */
export function withdraw(topic) {
  warnings.get(topic)?.remove();
  warnings.delete(topic);
}

/**
 * Shows for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  byId('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), TOAST_MILLISECONDS);
}

/**
 * For screen readers alone: others can see what happened.
 * @param {string} text
 */
export function announce(text) {
  byId('announcer').replaceChildren(html('p', {}, text));
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
