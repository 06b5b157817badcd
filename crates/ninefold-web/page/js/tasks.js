// Work that waits for the engine. A task ends unheard if another of its name begins or the board
// changes, so a late answer never lands. One that finds the engine away is run again on its return.

import { byId, write } from './dom.js';
import { isReachable } from './engine.js';
import { messageOf, placeNotices, warn, withdraw } from './notices.js';
import { Unreachable } from './unreachable.js';

const PATIENCE_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 1500;
const CANCELLED = 'cancelled';
const GONE = 'The ninefold server has stopped. Your work is kept. Run “ninefold gui” to carry on.';

/** @type {Map<string, { controller: AbortController, label: string, isSlow: boolean }>} */
const running = new Map();
/** @type {Map<string, () => void>} */
const waiting = new Map();
let isRetrying = false;

/**
 * @param {string} name
 * @param {string} label What to say if it is slow.
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {() => void} [onStop] For when the user cancels it, or it fails.
 * @returns {Promise<void>}
 */
export async function run(name, label, work, onStop) {
  drop(name);
  const task = { controller: new AbortController(), label, isSlow: false };
  const { signal } = task.controller;
  running.set(name, task);
  const timer = setTimeout(() => {
    task.isSlow = true;
    showSlowTask();
  }, PATIENCE_MILLISECONDS);
  try {
    await work(signal);
  } catch (error) {
    const { aborted, reason } = signal;
    if (!aborted || reason === CANCELLED) onStop?.();
    if (aborted) return;
    if (error instanceof Unreachable) waitForEngine(name, () => run(name, label, work, onStop));
    else warn('task', `That did not work: ${messageOf(error)}.`);
  } finally {
    clearTimeout(timer);
    if (running.get(name) === task) running.delete(name);
    showSlowTask();
  }
}

/** @param {...string} names */
export function drop(...names) {
  for (const name of names) {
    running.get(name)?.controller.abort();
    waiting.delete(name);
  }
}

export function dropAll() {
  drop(...running.keys(), ...waiting.keys());
}

/** @returns {boolean} Whether there were any. */
export function cancelSlowTasks() {
  const slow = [...running.values()].filter((task) => task.isSlow);
  for (const task of slow) task.controller.abort(CANCELLED);
  return slow.length > 0;
}

function showSlowTask() {
  const slow = [...running.values()].findLast((task) => task.isSlow);
  placeNotices();
  byId('busy').hidden = !slow;
  write(byId('busy-text'), slow ? `${slow.label}…` : '');
}

/**
 * @param {string} name
 * @param {() => void} again
 */
async function waitForEngine(name, again) {
  warn('connection', GONE);
  waiting.set(name, again);
  if (isRetrying) return;
  isRetrying = true;
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while (!(await isReachable()));
  isRetrying = false;
  withdraw('connection');
  for (const task of [...waiting.values()]) task();
}
