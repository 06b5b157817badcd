// "My puzzles" as a file. Each game is in it as the browser stores it.

import { messageOf } from '../notices.js';
import { quantity } from '../words.js';
import { isUnused, myPuzzles } from './my-puzzles.js';
import { packedText } from './packing.js';
import { SavedGame, VERSION } from './saved-game.js';

const KEY = 'ninefold_puzzles';
/** Several times what a browser stores for a site. */
const MOST_BYTES = 32 << 20;

/**
 * @param {SavedGame[]} games
 * @returns {Blob}
 */
export function backupOf(games) {
  const backup = { version: VERSION, [KEY]: games.map((saved) => saved.toStored()) };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

/**
 * @param {Blob} file
 * @returns {Promise<boolean>}
 */
export async function isBackup(file) {
  return (await file.slice(0, 100).text()).includes(`"${KEY}"`);
}

/**
 * Adds the file's games to the player's. It changes and removes none that are here.
 * @param {Blob} file
 * @returns {Promise<string>} What came of it, in sentences.
 */
export async function restore(file) {
  let stored;
  try {
    stored = await gamesIn(file);
  } catch (error) {
    return `Nothing was imported: ${error instanceof SyntaxError ? 'the file is damaged' : messageOf(error)}.`;
  }
  const known = new Set(myPuzzles().map((saved) => packedText(saved.game)));
  const faults = [];
  let [added, repeated] = [0, 0];
  for (const [index, value] of stored.entries()) {
    let saved;
    try {
      saved = SavedGame.fromStored(value ?? {});
    } catch (error) {
      faults.push(`Number ${index + 1} in the file cannot be read: ${messageOf(error)}.`);
      continue;
    }
    if (known.has(packedText(saved.game)) || isUnused(saved)) {
      repeated += 1;
    } else if (saved.save()) {
      known.add(packedText(saved.game));
      added += 1;
    } else {
      faults.unshift(`This browser has no room for the last ${stored.length - index}.`);
      break;
    }
  }
  return [
    `Imported ${quantity(added, 'puzzle')}.`,
    ...(repeated ? [`${quantity(repeated, 'puzzle')} had nothing new.`] : []),
    ...faults.slice(0, 3),
    ...(faults.length > 3 ? [`${faults.length - 3} more cannot be read.`] : []),
  ].join(' ');
}

/**
 * @param {Blob} file
 * @returns {Promise<Record<string, unknown>[]>}
 */
async function gamesIn(file) {
  if (!(await isBackup(file))) throw new Error('the file is not an export of My puzzles; try Open');
  if (file.size > MOST_BYTES) throw new Error(`the file is larger than ${MOST_BYTES >> 20} MB`);
  const { version, [KEY]: games } = JSON.parse(await file.text());
  if (version > VERSION) throw new Error('the file is from a newer version of ninefold');
  if (version !== VERSION || !Array.isArray(games)) throw new Error('the file is damaged');
  return games;
}
