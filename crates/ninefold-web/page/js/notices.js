// Things to tell the user that belong to no one view. They take their place among the words of
// whatever is in front, so they cover no control and lie behind no dialog.

import { button, byId, html } from './dom.js';

/** Warnings about one action, which the next action outdates. */
const PASSING = ['task', 'opening'];

/** @type {Map<string, HTMLElement>} */
const warnings = new Map();

export function placeNotices() {
  const [dialog, notices, busy] = [
    document.querySelector('dialog[open]'),
    byId('notices'),
    byId('busy'),
  ];
  const report = document.querySelector('[role=tabpanel]:not([hidden]) .report');
  const caption = (dialog ?? byId('stage')).querySelector('.caption');
  if (dialog && notices.parentNode !== dialog) dialog.append(notices);
  if (!dialog && report && notices.parentNode !== report) report.prepend(notices);
  if (busy.parentNode !== caption) caption?.querySelector('h2')?.after(busy);
}

/**
 * It stays until it is dismissed or withdrawn, and replaces any on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {...Node} extras
 */
export function warn(topic, text, ...extras) {
  if (warnings.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const dismiss = button(() => withdraw(topic), { class: 'quiet', 'aria-label': 'Dismiss' }, '×');
  const warning = html('div', { class: 'warning' }, html('p', {}, text, ...extras), dismiss);
  warnings.set(topic, warning);
  byId('alerts').prepend(warning);
  bringIntoView(warning);
}

/** @param {string} topic */
export function withdraw(topic) {
  warnings.get(topic)?.remove();
  warnings.delete(topic);
}

/**
 * It stays until the next action, so that nothing moves by itself.
 * @param {string} text
 */
export function toast(text) {
  byId('toast').textContent = text;
  bringIntoView(byId('toast'));
}

export function clearPassingNotices() {
  PASSING.forEach(withdraw);
  byId('toast').replaceChildren();
}

/** @param {Element} notice */
function bringIntoView(notice) {
  placeNotices();
  notice.scrollIntoView({ block: 'nearest' });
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
