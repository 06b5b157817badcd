// Moves what format version 1 stored into "My puzzles". It had one undo history for all puzzles,
// and one kind of pencil mark.

import { digitsOf, hasAny, isBegun, isSamePuzzle } from '../game.js';
import { candidates } from '../marks.js';
import { fetchShape } from '../shapes.js';
import { load, remove } from './local-storage.js';
import { unpack } from './packing.js';
import { SavedGame } from './saved-game.js';

/** @import { Game } from '../game.js' */

const KEY = 'ninefold.games';

/** @returns {Promise<SavedGame | undefined>} The game that was on the board, if there was one. */
export async function migrate() {
  const stored = load(KEY, 1, ({ games, index }) => {
    if (!Array.isArray(games) || typeof index !== 'number' || !games[index]) {
      throw new Error('it has no game');
    }
    return { index, games: games.map((packed) => unpack({ ...packed, notes: packed.marks })) };
  });
  if (!stored) return undefined;
  /** @type {SavedGame[]} */
  const all = [];
  let [current, toRedo] = [/** @type {SavedGame | undefined} */ (undefined), 0];
  for (const [index, written] of stored.games.entries()) {
    const [game, last] = [await withKindsOfMark(written), all.at(-1)];
    if (!last || !continues(last.game, game)) all.push(new SavedGame(game));
    else if (last.add(game) && last === current) toRedo += 1;
    if (index === stored.index) current = all.at(-1);
  }
  for (; toRedo > 0; toRedo -= 1) current?.move(-1);
  /** @type {(saved: SavedGame) => boolean} */
  const isRepeat = (saved) =>
    !saved.peek(-1) &&
    !isBegun(saved.game) &&
    saved !== current &&
    all.find((other) => isSamePuzzle(other.game, saved.game)) !== saved;
  const kept = all.filter((saved) => !isRepeat(saved));
  kept.forEach((saved, index) => (saved.opened = Date.now() - kept.length + index));
  if (kept.every((saved) => saved.save())) remove(KEY);
  else kept.forEach((saved) => saved.delete());
  return current;
}

/**
 * @param {Game} before
 * @param {Game} after
 * @returns {boolean} Whether `after` is a move or a change of clues, and not another puzzle.
 */
function continues(before, after) {
  if (before.name !== after.name || before.givens.length !== after.givens.length) return false;
  const clues = before.givens.filter((digit, cell) => digit !== after.givens[cell]).length;
  // A fix may move a clue. A game under way is not lost among the edits that typed over it.
  return clues === 0 || (clues <= 2 && !isBegun(before));
}

/**
 * Marks that are mostly the cells' candidates were filled in, and others were written by hand.
 * @param {Game} game With all its marks as notes.
 * @returns {Promise<Game>}
 */
async function withKindsOfMark(game) {
  if (!hasAny(game.notes)) return game;
  const left = candidates(game, await fetchShape(game));
  const blanks = digitsOf(game).flatMap((digit, cell) => (digit ? [] : [cell]));
  const filled = blanks.filter((cell) => String(game.notes[cell]) === String(left[cell]));
  if (filled.length * 4 <= blanks.length * 3) return game;
  const notes = game.notes.map((digits, cell) =>
    String(digits) === String(left[cell]) || !blanks.includes(cell) ? [] : digits,
  );
  return { ...game, notes, showsCandidates: true };
}
