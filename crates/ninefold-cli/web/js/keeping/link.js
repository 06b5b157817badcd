// Links to a puzzle. It is in the fragment, so it never reaches a server's log.

import { restarted } from '../game.js';
import { pack, unpack } from './packing.js';

/** @import { Game } from '../game.js' */

const VERSION = '1';

/**
 * @param {Game} game
 * @returns {string}
 */
export function linkTo(game) {
  return `${location.origin}/#${new URLSearchParams({ v: VERSION, ...pack(restarted(game)) })}`;
}

/**
 * @param {string} text
 * @returns {Game | undefined} Nothing, if `text` is not one of this page's links.
 * @throws {Error} With the cause, if it is one that cannot be read.
 */
export function gameInLink(text) {
  const fragment = /^https?:\/\/[^\s#]+#(v=\S*)$/.exec(text.trim())?.[1];
  if (!fragment) return undefined;
  const packed = Object.fromEntries(new URLSearchParams(fragment));
  if (packed.v !== VERSION) throw new Error('it is from a newer version of ninefold');
  return unpack(packed);
}
