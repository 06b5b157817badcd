// What the browser keeps between visits. A value that cannot be read is moved to a key of its own,
// and never written over.

import { html } from '../dom.js';
import { messageOf, warn } from '../notices.js';

const VERSION = 1;

/** Keys whose value could be neither read nor set aside. */
const untouchable = new Set();

/**
 * @template T
 * @param {string} key
 * @param {(stored: Record<string, unknown>) => T} read Throws if it cannot.
 * @returns {T | undefined}
 */
export function load(key, read) {
  let text;
  try {
    text = localStorage.getItem(key);
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  try {
    const stored = JSON.parse(text);
    if (stored?.version > VERSION) throw new Error('it is from a newer version of ninefold');
    if (stored?.version !== VERSION) throw new Error('it has no format version');
    return read(stored);
  } catch (error) {
    setAside(key, text, error instanceof SyntaxError ? 'it is damaged' : messageOf(error));
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
export function save(key, value) {
  if (untouchable.has(key)) return;
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
  } catch {
    warn('saving', 'This browser will not save your work. Use Share to keep a copy.');
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} cause
 */
function setAside(key, text, cause) {
  const aside = `${key}.unreadable.${new Date().toISOString()}`;
  let outcome = `It is kept in this browser's storage as ${aside}.`;
  try {
    localStorage.setItem(aside, text);
    localStorage.removeItem(key);
  } catch {
    untouchable.add(key);
    outcome = 'It is left as it is, so new work will not be saved.';
  }
  const href = URL.createObjectURL(new Blob([text]));
  const download = html('a', { href, download: `${key}.json` }, 'Download it');
  warn(key, `What was saved cannot be read: ${cause}. ${outcome} `, download);
}
