// The ways in for a puzzle: paste, drop, a file, the camera, a link, an example, and the command line.

import { closeDialogs, endWithDialog, showDialog } from '../dialog.js';
import { button, byId, html, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { BOXES, emptyGame, isBegun, isBlank, sideOf } from '../game.js';
import { messageOf, toast, warn } from '../notices.js';
import { isPicture, pixelsOf } from '../picture/pixels.js';
import { Scanner } from '../picture/scanning.js';
import { isBackup } from '../storage/backup.js';
import { gameInLink } from '../storage/link.js';
import { unpack } from '../storage/packing.js';
import { remember, settings } from '../storage/settings.js';
import { run } from '../tasks.js';
import { number, quantity } from '../words.js';
import { EXAMPLES } from './examples.js';
import { puzzleItem } from './puzzle-list.js';

/** @import { PuzzleList, Scanned } from '../answers.js' */
/** @import { Game } from '../game.js' */
/** @import { Review } from '../picture/review.js' */
/** @import { Session } from '../session.js' */

/** @typedef {PuzzleList['puzzles'][number]} Listed */

const FAULTS_SHOWN = 3;

/** @type {Game['box'][]} */
const JIGSAW_BOXES = [
  [1, 5],
  [1, 7],
];

export class Opener {
  #session;
  /** @type {HTMLDialogElement} */
  #dialog = byId('open-dialog');
  #showView;
  #importFile;
  #review;
  #scanner = new Scanner((puzzles, moveCorners) => this.#offerScanned(puzzles, moveCorners));

  /**
   * @param {Session} session
   * @param {(view: string) => void} showView
   * @param {(backup: Blob) => Promise<void>} importFile For an export of My puzzles.
   * @param {Review} review
   */
  constructor(session, showView, importFile, review) {
    this.#review = review;
    this.#session = session;
    this.#showView = showView;
    this.#importFile = importFile;
    for (const id of ['open-dialog', 'choose-dialog']) endWithDialog(id, 'read', 'open');
    /** @type {HTMLInputElement} */
    const file = byId('file');
    /** @type {HTMLInputElement} */
    const photo = byId('photo');
    onClick({
      open: () => {
        write(byId('open-error'), '');
        showDialog('open-dialog');
      },
      'read-typed': () => this.#readText(/** @type {HTMLTextAreaElement} */ (byId('typed')).value),
      'choose-file': () => file.click(),
      camera: () => photo.click(),
      'take-photo': () => photo.click(),
      'reopen-list': () => this.#showChooser(),
    });
    for (const input of [file, photo]) {
      input.addEventListener('change', () => {
        if (input.files?.length) this.#readFile(input.files[0]);
        input.value = '';
      });
    }
    byId('examples').append(
      ...EXAMPLES.map(unpack).map((game) => puzzleItem(game, () => this.open(game))),
    );
    for (const box of [...BOXES, ...JIGSAW_BOXES]) {
      const size = `${sideOf({ box })}×${sideOf({ box })}${box[0] === 1 ? ' jigsaw' : ''}`;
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
    this.#list(input, (game) => this.#openListed(game));
    if (this.#followLink() || !isNew || !input.puzzles.length) return;
    this.#offer(input, 'The input');
  }

  /**
   * @param {Game} game
   * @param {string} [view] Where to show it. By default the view stays.
   * @param {() => void} [then]
   */
  open(game, view = isBlank(game) ? 'enter' : '', then = undefined) {
    this.#session.open(game, (isResumed) => {
      closeDialogs();
      if (view) this.#showView(view);
      if (isResumed) toast('You had begun this one. Your work is back in Play.');
      then?.();
    });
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
    history.replaceState({ game: this.#session.saved.id }, '', location.pathname);
    this.#readText(href);
    return true;
  }

  /** @param {string} text */
  #readText(text) {
    try {
      const game = gameInLink(text);
      if (game) this.open(game, isBegun(game) ? 'play' : undefined);
      else this.#read(new Blob([text]), 'That text');
    } catch (error) {
      this.#refuse(`That link cannot be read: ${messageOf(error)}.`);
    }
  }

  /** @param {File} file */
  #readFile(file) {
    this.#read(file, `“${file.name}”`);
  }

  /**
   * @param {Blob} content
   * @param {string} what
   */
  #read(content, what) {
    write(byId('open-error'), '');
    void run('read', 'Reading', async (signal) => {
      if (await isBackup(content)) return this.#importFile(content);
      if (await isPicture(content)) return this.#readPicture(content, what);
      try {
        this.#offer(await engine.read(content, signal), what);
      } catch (error) {
        if (!(error instanceof engine.TooLarge)) throw error;
        this.#refuse(`${what} ${error.message}. Open it with “ninefold gui FILE”.`);
      }
    });
  }

  /**
   * @param {Blob} file
   * @param {string} what
   */
  async #readPicture(file, what) {
    try {
      this.#scanner.scan(await pixelsOf(file));
    } catch (error) {
      this.#refuse(`${what} cannot be read as a picture: ${messageOf(error)}.`);
    }
  }

  /**
   * @param {Scanned[]} found
   * @param {(of: Scanned) => void} moveCorners
   */
  #offerScanned(found, moveCorners) {
    const puzzles = found.map(({ game }, index) => ({ ...game, number: index + 1 }));
    this.#offer({ puzzles, faults: [], more: false }, 'The picture', (game) => {
      const scanned = found[game.number - 1];
      this.open(game, 'enter', () => this.#review.open(scanned, () => moveCorners(scanned)));
    });
  }

  /** @param {Listed} game */
  #openListed({ doubtful, ...game }) {
    this.open(
      game,
      undefined,
      () => doubtful && toast(`These cells may be misread: ${doubtful.join(', ')}.`),
    );
  }

  /**
   * @param {PuzzleList} list
   * @param {string} what
   * @param {(game: Listed) => void} [open]
   */
  #offer(list, what, open = (game) => this.#openListed(game)) {
    const { puzzles, faults } = list;
    if (!puzzles.length) {
      this.#refuse(`${what} has no puzzle in it${faults.length ? ` (${faults[0]})` : ''}.`);
    } else if (this.#list(list, open)) {
      this.#showChooser();
    } else {
      open(puzzles[0]);
    }
  }

  /**
   * @param {PuzzleList} list
   * @param {(game: Listed) => void} open
   * @returns {boolean} Whether there is anything to choose or to tell.
   */
  #list({ puzzles, faults, more }, open) {
    if (!puzzles.length || (puzzles.length + faults.length === 1 && !more)) return false;
    const notes = [
      more ? `These are the first ${number(puzzles.length)}.` : '',
      faults.length ? `${quantity(faults.length, 'record')} could not be read:` : '',
      ...faults.slice(0, FAULTS_SHOWN),
    ];
    write(byId('choose-note'), notes.filter(Boolean).join('\n'));
    const named = puzzles.map((game) => ({
      ...game,
      name: game.name || `Puzzle ${number(game.number)}`,
    }));
    byId('choices').replaceChildren(...named.map((game) => puzzleItem(game, () => open(game))));
    byId('reopen-list').hidden = false;
    return true;
  }

  #showChooser() {
    showDialog('choose-dialog');
    byId('choices').querySelector('button')?.focus();
  }

  /** @param {string} reason */
  #refuse(reason) {
    if (this.#dialog.open) write(byId('open-error'), reason);
    else warn('opening', `${reason} The board is as it was.`);
  }
}
