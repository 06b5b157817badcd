// The list of the player's puzzles, to resume, delete, export or import.

import { closeDialogs, endWithDialog, showDialog } from '../dialog.js';
import { button, byId, onClick, write } from '../dom.js';
import { download } from '../download.js';
import { isBegun } from '../game.js';
import { backupOf, restore } from '../storage/backup.js';
import { isUnused, myPuzzles } from '../storage/my-puzzles.js';
import { SavedGame } from '../storage/saved-game.js';
import { clock, quantity } from '../words.js';
import { puzzleItem } from './puzzle-list.js';

/** @import { Session } from '../session.js' */

/**
 * @param {Session} session
 * @param {(view: string) => void} showView
 * @returns {(backup: Blob) => Promise<void>} It imports a file.
 */
export function offerMyPuzzles(session, showView) {
  /** @param {SavedGame} chosen */
  function resume(chosen) {
    // Another tab may have played on since the list was made.
    const saved = SavedGame.load(chosen.id) ?? chosen;
    session.resume(saved, () => {
      closeDialogs();
      if (isBegun(saved.game)) showView('play');
    });
  }

  /**
   * A deleted puzzle keeps its place while the list is open, so that a slip can be taken back.
   * @param {SavedGame} saved
   * @returns {HTMLElement}
   */
  function item(saved) {
    let isDeleted = false;
    const made = puzzleItem(saved.game, () => isDeleted || resume(saved), progressOf(saved));
    const toggle = () => {
      isDeleted = !isDeleted;
      made.classList.toggle('deleted', isDeleted);
      write(remover, isDeleted ? 'Restore' : 'Delete');
      if (!isDeleted) {
        saved.save();
        if (isUnused(session.saved)) session.resume(saved);
        return;
      }
      // Another tab may have played on since the list was made.
      saved = saved.id === session.saved.id ? session.saved : (SavedGame.load(saved.id) ?? saved);
      if (saved.id === session.saved.id) session.leave();
      saved.delete();
    };
    const remover = button(toggle, { class: 'quiet remover' }, 'Delete');
    made.append(remover);
    return made;
  }

  /** @returns {SavedGame[]} The one on the board comes first, even if the browser would not keep it. */
  function listed() {
    const others = myPuzzles().filter((saved) => saved.id !== session.saved.id);
    return [session.saved, ...others].filter((saved) => !isUnused(saved));
  }

  /** @param {string} note */
  function show(note) {
    const items = listed().map(item);
    byId('my-list').replaceChildren(...items);
    showDialog('my-dialog');
    write(byId('my-note'), note);
    items[0]?.querySelector('button')?.focus();
  }

  /** @param {Blob} backup */
  const importFile = async (backup) => show(await restore(backup));

  /** @type {HTMLInputElement} */
  const file = byId('import-file');
  file.addEventListener('change', () => {
    if (file.files?.length) void importFile(file.files[0]);
    file.value = '';
  });
  endWithDialog('my-dialog', 'open');
  onClick({
    'my-puzzles': () => show(''),
    import: () => file.click(),
    export: () => {
      const games = listed();
      download(backupOf(games), `ninefold-puzzles-${new Date().toLocaleDateString('sv')}.json`);
      write(byId('my-note'), `Exported ${quantity(games.length, 'puzzle')}.`);
    },
  });
  return importFile;
}

/**
 * @param {SavedGame} saved
 * @returns {string}
 */
function progressOf({ game, seconds, isSolved, opened }) {
  const blanks = game.givens.filter((digit) => !digit).length;
  const filled = `${game.entries.filter(Boolean).length} of ${blanks} filled`;
  const day = new Date(opened).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
  const state = isSolved ? 'Solved' : isBegun(game) ? filled : 'Not begun';
  return [state, ...(isBegun(game) ? [clock(seconds)] : []), day].join(' · ');
}
