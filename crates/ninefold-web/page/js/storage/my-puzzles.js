// All the games that this browser keeps.

import { hasAny, isBegun, isBlank, isSamePuzzle } from '../game.js';
import { keysAfter } from './local-storage.js';
import { packedText } from './packing.js';
import { PREFIX, SavedGame } from './saved-game.js';

/** @import { Game } from '../game.js' */

/** @returns {SavedGame[]} The last one opened comes first. */
export function myPuzzles() {
  const all = keysAfter(PREFIX).flatMap((id) => SavedGame.load(id) ?? []);
  return all.sort((a, b) => b.opened - a.opened);
}

/**
 * @param {SavedGame} saved
 * @returns {boolean} Whether nothing has ever been on its board.
 */
export function isUnused(saved) {
  return isBlank(saved.game) && !isBegun(saved.game) && !saved.peek(-1) && !saved.peek(1);
}

/**
 * @param {Game} game
 * @param {SavedGame[]} among
 * @returns {SavedGame | undefined} The one to resume when `game` is opened. Other work on the same
 * puzzle is a game of its own.
 */
export function findGame(game, among) {
  if (isBlank(game)) return undefined;
  const same = among.filter((saved) => isSamePuzzle(saved.game, game));
  if (!isBegun(game)) return same.find((saved) => isBegun(saved.game)) ?? same[0];
  const packed = packedText(game);
  /** @type {(own: Game) => boolean} */
  const hasAllOfIt = (own) => {
    // Shared text leaves out colours, and may leave out notes.
    const { colours, showsCandidates } = own;
    const whole = {
      ...game,
      colours,
      showsCandidates,
      name: own.name,
      notes: hasAny(game.notes) ? game.notes : own.notes,
    };
    return packedText(whole) === packedText(own);
  };
  return same.find((saved) => saved.origin === packed || hasAllOfIt(saved.game));
}
