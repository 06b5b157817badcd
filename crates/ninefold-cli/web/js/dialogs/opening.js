// The ways in for a puzzle: paste, drop, a file, a link, an example, and the command line.

import { button, byId, html, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { BOXES, emptyGame, isBegun, isSamePuzzle } from '../game.js';
import { gameInLink } from '../keeping/link.js';
import { unpack } from '../keeping/packing.js';
import { remember, settings } from '../keeping/settings.js';
import { messageOf, toast, warn, withdraw } from '../notices.js';
import { run } from '../tasks.js';
import { number, quantity } from '../words.js';
import { EXAMPLES } from './examples.js';
import { puzzleList } from './puzzle-list.js';

/** @import { Reading } from '../answers.js' */
/** @import { Game } from '../game.js' */
/** @import { Session } from '../session.js' */

const FAULTS_SHOWN = 3;

export class Opener {
  #session;
  /** @type {HTMLDialogElement} */
  #dialog = byId('open-dialog');
  /** @type {HTMLDialogElement} */
  #chooser = byId('choose-dialog');

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    /** @type {HTMLInputElement} */
    const file = byId('file');
    onClick({
      open: () => {
        write(byId('open-error'), '');
        this.#dialog.showModal();
      },
      'read-typed': () => this.#readText(/** @type {HTMLTextAreaElement} */ (byId('typed')).value),
      'choose-file': () => file.click(),
      'reopen-list': () => this.#showChooser(),
    });
    file.addEventListener('change', () => {
      if (file.files?.length) this.#readFile(file.files[0]);
      file.value = '';
    });
    byId('examples').append(...puzzleList(EXAMPLES.map(unpack), (game) => this.open(game)));
    for (const box of BOXES) {
      const size = `${box[0] * box[1]}×${box[0] * box[1]}`;
      byId('sizes').append(
        html(
          'li',
          {},
          button(() => this.open(emptyGame(box)), {}, size),
        ),
      );
    }
    addEventListener('paste', (event) => {
      const isText = !event.clipboardData?.files.length;
      if (isText && event.target instanceof HTMLTextAreaElement) return;
      this.#receive(event, event.clipboardData);
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('hashchange', () => this.#followLink());
  }

  /** Opens what the address or the command line brings. A reload brings neither again. */
  async start() {
    const input = await engine.input();
    const isNew = input.launch !== settings.launch;
    remember({ launch: input.launch });
    this.#list(input);
    if (this.#followLink() || !isNew || !input.puzzles.length) return;
    const isUnderWay = input.puzzles.some((game) => isSamePuzzle(game, this.#session.game));
    if (!isUnderWay || input.puzzles.length > 1) this.#offer(input, 'The input');
  }

  /** @param {Game} game */
  open(game) {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    withdraw('opening');
    const former = this.#session.game;
    if (isSamePuzzle(game, former) && isBegun(former) && !isBegun(game)) {
      toast('That puzzle is on the board already, with your work on it.');
      return;
    }
    // A change of view drops the work in flight, so it comes first.
    if (!game.givens.some(Boolean)) byId('enter-tab').click();
    this.#session.change(game);
    if (!isSamePuzzle(game, former)) toast('Opened. Undo brings the last puzzle back.');
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text.
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    if (file && !(text && file.type.startsWith('image/'))) this.#readFile(file);
    else this.#readText(text ?? '');
  }

  /** @returns {boolean} Whether the address had a puzzle. */
  #followLink() {
    const { href, hash } = location;
    if (!hash) return false;
    history.replaceState(null, '', location.pathname);
    this.#readText(href);
    return true;
  }

  /** @param {string} text */
  #readText(text) {
    try {
      const game = gameInLink(text);
      if (game) this.open(game);
      else this.#read(new Blob([text]), 'That text');
    } catch (error) {
      this.#refuse(`That link cannot be read: ${messageOf(error)}.`);
    }
  }

  /** @param {File} file */
  #readFile(file) {
    if (!file.type.startsWith('image/')) this.#read(file, `“${file.name}”`);
    else this.#refuse('That is a picture, and ninefold reads only text. Type its clues instead.');
  }

  /**
   * @param {Blob} content
   * @param {string} what
   */
  #read(content, what) {
    void run('read', 'Reading', async (signal) =>
      this.#offer(await engine.read(content, signal), what),
    );
  }

  /**
   * @param {Reading} reading
   * @param {string} what
   */
  #offer(reading, what) {
    const { puzzles, faults } = reading;
    if (!puzzles.length) {
      this.#refuse(`${what} has no puzzle in it${faults.length ? ` (${faults[0]})` : ''}.`);
    } else if (this.#list(reading)) {
      this.#showChooser();
    } else {
      this.open(puzzles[0]);
    }
  }

  /**
   * @param {Reading} reading
   * @returns {boolean} Whether there is anything to choose or to tell.
   */
  #list({ puzzles, faults, more }) {
    if (!puzzles.length || puzzles.length + faults.length === 1) return false;
    const notes = [
      more ? `These are the first ${number(puzzles.length)}.` : '',
      faults.length ? `${quantity(faults.length, 'record')} could not be read:` : '',
      ...faults.slice(0, FAULTS_SHOWN),
    ];
    write(byId('choose-note'), notes.filter(Boolean).join('\n'));
    byId('choices').replaceChildren(...puzzleList(puzzles, (game) => this.open(game)));
    byId('reopen-list').hidden = false;
    return true;
  }

  #showChooser() {
    this.#dialog.close();
    this.#chooser.showModal();
    byId('choices').querySelector('button')?.focus();
  }

  /** @param {string} reason */
  #refuse(reason) {
    if (this.#dialog.open) write(byId('open-error'), reason);
    else warn('opening', `${reason} The board is as it was.`);
  }
}
