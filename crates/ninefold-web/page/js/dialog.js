// What the dialogs have in common.

import { byId } from './dom.js';
import { clearPassingNotices, placeNotices } from './notices.js';
import { drop } from './tasks.js';

/**
 * It takes the place of any other.
 * @param {string} id
 */
export function showDialog(id) {
  /** @type {HTMLDialogElement} */
  const dialog = byId(id);
  if (dialog.open) return;
  closeDialogs();
  clearPassingNotices();
  dialog.showModal();
  placeNotices();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  byId('menu').hidePopover();
  placeNotices();
}

/**
 * @param {string} id
 * @param {...string} tasks The names of those that are of no use once it is closed.
 */
export function endWithDialog(id, ...tasks) {
  /** @type {HTMLDialogElement} */
  const dialog = byId(id);
  // The event comes late, when another dialog may have begun a task of the same name.
  dialog.addEventListener('close', () => document.querySelector('dialog[open]') || drop(...tasks));
}

export function wireDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.addEventListener('close', placeNotices);
    dialog.querySelector('[data-closes]')?.addEventListener('click', closeDialogs);
  }
  byId('menu').addEventListener('click', () => byId('menu').hidePopover());
}
