// Work that waits for the engine. A task ends unheard if another of its name begins or the board
// changes, so a late answer never lands.

import { byId, write } from './dom.js';
import { Unreachable, isReachable } from './engine.js';
import { messageOf, warn, withdraw } from './notices.js';

const PATIENCE_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 1500;
const CANCELLED = 'cancelled';
const GONE =
  'The ninefold server has stopped. Your board is kept, and you can go on writing on it. ' +
  'Run “ninefold gui” again, and this page will carry on.';

/** @type {Map<string, { controller: AbortController, label: string, isSlow: boolean }>} */
const running = new Map();
let isRetrying = false;

/** Its `back` event comes when the engine answers again after a time away. */
export const connection = new EventTarget();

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
    if (!signal.aborted) report(error);
    if (!signal.aborted || signal.reason === CANCELLED) onStop?.();
  } finally {
    clearTimeout(timer);
    if (running.get(name) === task) running.delete(name);
    showSlowTask();
  }
}

/** @param {string} name */
export function drop(name) {
  running.get(name)?.controller.abort();
}

export function dropAll() {
  for (const name of running.keys()) drop(name);
}

export function cancelSlowTasks() {
  for (const task of running.values()) if (task.isSlow) task.controller.abort(CANCELLED);
}

function showSlowTask() {
  const slow = [...running.values()].findLast((task) => task.isSlow);
  byId('busy').hidden = !slow;
  write(byId('busy-text'), slow ? `${slow.label}…` : '');
}

/** @param {unknown} error */
function report(error) {
  if (!(error instanceof Unreachable)) {
    warn('task', `That did not work: ${messageOf(error)}.`);
    return;
  }
  warn('connection', GONE);
  if (!isRetrying) void waitForEngine();
}

async function waitForEngine() {
  isRetrying = true;
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while (!(await isReachable()));
  isRetrying = false;
  withdraw('connection');
  connection.dispatchEvent(new Event('back'));
}
