// The game on the board, and its changes.

import { emptyGame, isBegun, isSamePuzzle } from './game.js';
import { announce, clearPassingNotices, messageOf, toast } from './notices.js';
import { fetchShape, knownShape } from './shapes.js';
import { findGame, isUnused, myPuzzles } from './storage/my-puzzles.js';
import { packedText } from './storage/packing.js';
import { PREFIX, SavedGame } from './storage/saved-game.js';
import { remember } from './storage/settings.js';
import { dropAll, run } from './tasks.js';

/** @import { Game } from './game.js' */
/** @import { Shape } from './answers.js' */

const EDITED = ' (edited)';

/** Its `change` event comes after the game has changed. */
export class Session extends EventTarget {
  /** Whether the last change was to the clues. */
  isEditingClues = false;
  /** The changes of the rules that are still with the engine. */
  #ruleChanges = Promise.resolve();
  /**
   * The game under way that the one on the board is a copy of.
   * @type {{ original: SavedGame, copy: SavedGame } | undefined}
   */
  #fork;

  /**
   * @param {SavedGame} saved
   * @param {Shape} shape
   */
  constructor(saved, shape) {
    super();
    this.saved = saved;
    this.game = saved.game;
    this.shape = shape;
    this.#noteOpened();
    // A tab on the same puzzle follows this one, rather than write over its work.
    addEventListener('storage', ({ key }) => {
      if (key !== PREFIX + this.saved.id) return;
      const saved = SavedGame.load(this.saved.id);
      if (!saved) this.leave();
      else if (packedText(saved.game) === packedText(this.game)) this.saved = saved;
      else this.#adopt(saved.game, () => Boolean((this.saved = saved)));
    });
  }

  /**
   * Opens `game`, or resumes it if it is among the player's puzzles.
   * @param {Game} game
   * @param {(isResumed: boolean) => void} [then] For when it is on the board.
   */
  open(game, then) {
    const known = findGame(game, [this.saved, ...myPuzzles()]);
    this.resume(known ?? new SavedGame(game), () => then?.(Boolean(known && isBegun(known.game))));
  }

  /** Puts an empty board in the place of the game. */
  leave() {
    const { box, alphabet } = this.game;
    this.resume(new SavedGame({ ...emptyGame(box), alphabet }));
  }

  /**
   * @param {SavedGame} saved
   * @param {() => void} [then]
   */
  resume(saved, then) {
    const record = () => {
      if (saved.id !== this.saved.id) {
        if (isUnused(this.saved)) this.saved.delete();
        remember({ cell: 0, solution: 0, event: 0, isPaused: false });
        this.saved = saved;
      }
      this.isEditingClues = false;
      this.#noteOpened();
      return true;
    };
    this.#adopt(saved.game, record, then);
  }

  /**
   * @param {Game} game
   * @param {string} [announcement]
   */
  change(game, announcement) {
    this.#adopt(game, () => {
      this.isEditingClues = false;
      return this.saved.add(game) && this.#save();
    });
    if (announcement) announce(announcement);
  }

  /**
   * A game that is under way stays among the player's puzzles as it is, and a copy gets the new clues.
   * @param {Game} edited
   * @param {string} announcement
   */
  changeClues(edited, announcement) {
    announce(announcement);
    if (isSamePuzzle(edited, this.game)) return;
    const name = edited.name && !edited.name.endsWith(EDITED) ? edited.name + EDITED : edited.name;
    const game = { ...edited, name };
    const forks = isBegun(this.game) && !this.isEditingClues;
    this.#adopt(game, () => {
      if (forks) {
        const copy = Object.assign(new SavedGame(this.game), { seconds: this.saved.seconds });
        [this.#fork, this.saved] = [{ original: this.saved, copy }, copy];
        this.#noteOpened();
      }
      this.isEditingClues = true;
      return this.saved.add(game) && this.#save();
    });
    if (forks) toast('This is now a copy with new clues. Your game is in My puzzles.');
  }

  /**
   * The engine judges new rules first, so changes wait their turn and each builds on the last.
   * @param {(shape: Shape) => string[]} edit It gives all the rules.
   * @param {string} announcement
   * @returns {Promise<void>}
   */
  changeRules(edit, announcement) {
    const change = async () => {
      const { game, shape } = this;
      const { rules } = await fetchShape({ ...game, rules: edit(shape) });
      if (`${this.game.box} ${this.game.rules}` !== `${game.box} ${game.rules}`) return;
      this.changeClues({ ...this.game, rules: rules.map((rule) => rule.text) }, announcement);
    };
    this.#ruleChanges = this.#ruleChanges
      .then(change)
      .catch((error) => toast(`That cannot be drawn: ${messageOf(error)}.`));
    return this.#ruleChanges;
  }

  /**
   * @param {-1 | 1} direction Undo or redo.
   * @returns {boolean}
   */
  canMove(direction) {
    return Boolean(this.saved.peek(direction));
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    const game = this.saved.peek(direction);
    if (!game) return;
    this.#adopt(game, () => {
      this.saved.move(direction);
      remember({ isPaused: false });
      if (this.#fork?.copy === this.saved && !this.saved.peek(-1)) {
        this.saved.delete();
        [this.saved, this.isEditingClues] = [
          SavedGame.load(this.#fork.original.id) ?? this.#fork.original,
          false,
        ];
        this.#noteOpened();
      }
      announce(direction < 0 ? 'Undone.' : 'Redone.');
      return this.#save();
    });
  }

  /** @returns {true} */
  #save() {
    this.saved.save();
    return true;
  }

  #noteOpened() {
    this.saved.opened = Date.now();
    this.saved.save();
    // A reload of this tab comes back to its own game, whatever other tabs have opened since.
    history.replaceState({ game: this.saved.id }, '');
  }

  /**
   * Where the shape is known, as in any edit, this needs no engine and happens at once.
   * @param {Game} game
   * @param {() => boolean} record Makes `game` the saved one, and says if that is a change.
   * @param {() => void} [then]
   */
  #adopt(game, record, then) {
    /** @param {Shape} shape */
    const adopt = (shape) => {
      if (!record()) return;
      dropAll();
      clearPassingNotices();
      remember({ step: 0, ...(!isSamePuzzle(game, this.game) && { solution: 0, event: 0 }) });
      [this.game, this.shape] = [game, shape];
      this.dispatchEvent(new Event('change'));
      then?.();
    };
    const known = knownShape(game);
    if (known) adopt(known);
    else void run('open', 'Opening', async (signal) => adopt(await fetchShape(game, signal)));
  }
}
