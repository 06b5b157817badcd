// Where the user was, and what they chose.

import { load, save } from './local-storage.js';

const KEY = 'ninefold.settings';
const VERSION = 1;

const DEFAULTS = {
  view: 'enter',
  theme: '',
  cell: 0,
  isMarking: false,
  isPaused: false,
  /** The number of the solution on show, or 0. */
  solution: 0,
  step: 0,
  fromEntries: true,
  method: 'tree',
  logic: 'basic',
  seed: 0,
  eventsASecond: 5,
  event: 0,
  /** The difficulty or technique of the last new puzzle. */
  newKind: '',
  /** The run of `ninefold gui` whose input was last opened. */
  launch: '',
};

/** @type {Readonly<typeof DEFAULTS>} */
export const settings = { ...DEFAULTS, ...load(KEY, VERSION, read) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  save(KEY, VERSION, Object.assign(settings, changes));
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Partial<typeof DEFAULTS>}
 */
function read(stored) {
  const known = Object.entries(DEFAULTS).filter(([key]) => key in stored);
  for (const [key, usual] of known) {
    const value = stored[key];
    const isCount = typeof value !== 'number' || (Number.isSafeInteger(value) && value >= 0);
    if (typeof value !== typeof usual || !isCount) throw new Error(`"${key}" has a wrong value`);
  }
  return Object.fromEntries(known.map(([key]) => [key, stored[key]]));
}
