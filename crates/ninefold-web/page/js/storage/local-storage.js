// What the browser keeps between visits. A value that cannot be read is moved to a key of its own,
// and never written over.

import { html } from '../dom.js';
import { messageOf, warn, withdraw } from '../notices.js';

/** Keys whose value could be neither read nor set aside. */
const untouchable = new Set();

/**
 * @template T
 * @param {string} key
 * @param {number} version
 * @param {(stored: Record<string, unknown>) => T} read Throws if it cannot.
 * @returns {T | undefined}
 */
export function load(key, version, read) {
  let text;
  try {
    text = localStorage.getItem(key);
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  try {
    const stored = JSON.parse(text);
    if (stored?.version > version) throw new Error('it is from a newer version of ninefold');
    if (stored?.version !== version) throw new Error('it has no format version');
    return read(stored);
  } catch (error) {
    setAside(key, text, error instanceof SyntaxError ? 'it is damaged' : messageOf(error));
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {number} version
 * @param {object} value
 * @returns {boolean} Whether the browser has kept it.
 */
export function save(key, version, value) {
  if (untouchable.has(key)) return false;
  return attempt(() => localStorage.setItem(key, JSON.stringify({ version, ...value })));
}

/** @param {string} key */
export function remove(key) {
  attempt(() => localStorage.removeItem(key));
}

/**
 * @param {string} prefix
 * @returns {string[]} The rest of each key that begins with it.
 */
export function keysAfter(prefix) {
  /** @type {string[]} */
  let keys = [];
  attempt(() => (keys = Object.keys(localStorage)));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Whether the game on the board is only in memory. */
export let isWorkUnsaved = false;

/** @param {boolean} isFull */
export function warnOfNoRoom(isFull) {
  isWorkUnsaved = isFull;
  const way = 'Delete some of My puzzles, or use Share to keep a copy.';
  if (isFull) warn('saving', `This browser will not save your work. ${way}`);
  else withdraw('saving');
}

/**
 * @param {() => unknown} use It throws if the storage is full or turned off.
 * @returns {boolean}
 */
function attempt(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} cause
 */
function setAside(key, text, cause) {
  const aside = `ninefold.unreadable.${new Date().toISOString()}.${key}`;
  let outcome = `It is kept in this browser's storage as ${aside}.`;
  try {
    localStorage.setItem(aside, text);
    localStorage.removeItem(key);
  } catch {
    untouchable.add(key);
    outcome = 'It is left as it is.';
  }
  const href = URL.createObjectURL(new Blob([text]));
  const download = html('a', { href, download: `${key}.json` }, 'Download it');
  warn(key, `What was saved cannot be read: ${cause}. ${outcome} `, download);
}
