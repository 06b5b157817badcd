// Links to a game. It is in the fragment, so it never reaches a server's log.

import { hasRemarks } from '../game.js';
import { pack, unpack } from './packing.js';

/** @import { Game } from '../game.js' */

/** A page that knows only the first refuses the second, rather than open a variant without its rules. */
const [CLASSIC, VARIANT] = ['1', '2'];

/**
 * @param {Game} game
 * @returns {string}
 */
export function linkTo(game) {
  // Chat programs take a dot or a dash at a link's end for punctuation, so a digit comes last.
  const { p, ...rest } = pack(game);
  const v = game.rules.length || hasRemarks(game) ? VARIANT : CLASSIC;
  const fields = { v, ...rest, p: p.replaceAll('.', '0') };
  return `${location.origin}${location.pathname}#${new URLSearchParams(fields)}`;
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
  if (![CLASSIC, VARIANT].includes(packed.v))
    throw new Error('it is from a newer version of ninefold');
  return unpack({ notes: packed.marks, ...packed });
}
