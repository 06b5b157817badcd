// The list of the player's puzzles, to resume or to delete.

import { button, byId, onClick, write } from '../dom.js';
import { isBegun } from '../game.js';
import { isUnused, myPuzzles } from '../keeping/my-puzzles.js';
import { SavedGame } from '../keeping/saved-game.js';
import { clock } from '../words.js';
import { closeDialogs, endWithDialog, showDialog } from './dialog.js';
import { puzzleItem } from './puzzle-list.js';

/** @import { Session } from '../session.js' */

/**
 * @param {Session} session
 * @param {(view: string) => void} showView
 */
export function offerMyPuzzles(session, showView) {
  /** @param {SavedGame} listed */
  function resume(listed) {
    // Another tab may have played on since the list was made.
    const saved = SavedGame.load(listed.id) ?? listed;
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
      if (saved.id === session.saved.id) session.leave();
      saved.delete();
    };
    const remover = button(toggle, { class: 'quiet remover' }, 'Delete');
    made.append(remover);
    return made;
  }

  endWithDialog('my-dialog', 'open');
  onClick({
    'my-puzzles': () => {
      const others = myPuzzles().filter((saved) => saved.id !== session.saved.id);
      const items = [session.saved, ...others].filter((saved) => !isUnused(saved)).map(item);
      byId('my-list').replaceChildren(...items);
      showDialog('my-dialog');
      items[0]?.querySelector('button')?.focus();
    },
  });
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
