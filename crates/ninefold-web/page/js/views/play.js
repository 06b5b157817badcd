// Playing: entries, pencil marks and colours, mistakes on request, and hints in three stages.

import { labelKeypad, showKeypad } from '../board/keypad.js';
import { stepLegend } from '../board/legend.js';
import { playScene } from '../board/scene.js';
import { byId, enable, onClick, set, write } from '../dom.js';
import * as engine from '../engine.js';
import {
  COLOURS,
  digitsOf,
  erased,
  hasAny,
  isBegun,
  restarted,
  withColour,
  withEntry,
} from '../game.js';
import { showsCandidates, withMarkToggled, withNoteToggled, withStep } from '../marks.js';
import { cellName } from '../notation.js';
import { announce, clearPassingNotices, toast } from '../notices.js';
import { packedText } from '../storage/packing.js';
import { remember, settings } from '../storage/settings.js';
import { run } from '../tasks.js';
import { clock, quantity } from '../words.js';
import {
  adviceAfter,
  adviceOnBrokenRules,
  adviceOnHint,
  adviceOnMistakes,
  needsCandidates,
} from './advice.js';
import { combinationsAt } from './combinations.js';
import { Timer } from './timer.js';
import { say } from './view.js';

/** @import { Progress } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Game } from '../game.js' */
/** @import { Session } from '../session.js' */
/** @import { Advice } from './advice.js' */
/** @import { View } from './view.js' */

/** What the hint button offers, by the level on show. */
const NEXT_HINT = ['Hint', 'Which technique?', 'Show the step', 'Make the step'];

/** What a digit does, by mode. */
const HELP = {
  digit: 'Pick a cell, then a digit. In several cells, a digit is a note.',
  note: 'A digit is now a note of your own. Notes are never judged.',
  candidate: 'A digit now removes that candidate, or puts it back.',
  colour: 'A key now colours the cells. The same key takes it off.',
};

/** @implements {View} */
export class PlayView {
  shortcuts = {
    ' ': 'marking',
    h: 'hint',
    f: 'candidates',
    m: 'find-mistakes',
    c: 'colouring',
    p: 'timer',
  };
  #session;
  #board;
  #timer;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {{ advice: Advice, game: Game } | undefined} */
  #advised;
  #isColouring = false;
  /** The digit that is highlighted. It is the last that was picked, on the board or the keypad. */
  #chosen = 0;
  /** The id of the game that is on show. */
  #shown = '';
  /**
   * What Start again took away, so that Undo brings the time back too.
   * @type {{ id: string, seconds: number, work: string } | undefined}
   */
  #wiped;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    this.#timer = new Timer(session, () => this.#draw());
    onClick({
      erase: () => this.type(0, false),
      marking: () => {
        remember({ isMarking: !settings.isMarking || this.#isColouring });
        this.#isColouring = false;
        this.#draw();
      },
      colouring: () => {
        this.#isColouring = !this.#isColouring;
        this.#draw();
      },
      selecting: () => {
        board.selection.isAdding = !board.selection.isAdding;
        if (!board.selection.isAdding) board.selection.collapse();
        this.#draw();
      },
      candidates: () =>
        session.change({ ...session.game, showsCandidates: !session.game.showsCandidates }),
      'find-mistakes': () =>
        run('advice', 'Looking', async (signal) => {
          this.#advise(adviceOnMistakes(await engine.mistakes(session.game, signal), session.game));
        }),
      hint: (event) => this.#hint(event),
      restart: () => {
        const { id, seconds } = session.saved;
        this.#wiped = { id, seconds, work: packedText(session.game) };
        session.saved.seconds = 0;
        session.change(restarted(session.game));
        toast('Started again. Undo brings your work back.');
      },
    });
  }

  start() {
    const { game, shape, saved } = this.#session;
    const advice = this.#advised && adviceAfter(this.#advised.advice, this.#advised.game, game);
    [this.#progress, this.#advised] = [undefined, advice && { advice, game }];
    if (saved.id !== this.#shown) {
      [this.#shown, this.#advised, this.#chosen, this.#isColouring] = [
        saved.id,
        undefined,
        0,
        false,
      ];
      this.#board.selection.collapse();
      this.#board.selection.isAdding = false;
    }
    if (this.#wiped?.id === saved.id && this.#wiped.work === packedText(game)) {
      saved.seconds += this.#wiped.seconds;
      this.#wiped = undefined;
    }
    showKeypad('entry-keypad', shape, (digit) => this.type(digit, false));
    this.#draw();
    void run('progress', 'Checking', async (signal) => {
      this.#progress = await engine.progress(game, signal);
      if (this.#session.saved.isSolved !== this.#progress.solved) {
        this.#session.saved.isSolved = this.#progress.solved;
        this.#session.saved.save();
      }
      if (this.#progress.conflicts.flat().includes(this.#board.selected))
        announce('That digit clashes.');
      this.#draw();
    });
  }

  select() {
    this.#chosen = digitsOf(this.#session.game)[this.#board.selected] || this.#chosen;
    this.#draw();
  }

  escape() {
    [this.#chosen, this.#advised] = [0, undefined];
    this.#board.selection.collapse();
    this.#draw();
  }

  /**
   * @param {number} digit
   * @param {boolean} isMark
   */
  type(digit, isMark) {
    if (settings.isPaused) return;
    const session = this.#session;
    const { game, shape } = session;
    const { cells } = this.#board.selection;
    const place =
      cells.length > 1 ? quantity(cells.length, 'cell') : cellName(cells[0], shape.side);
    if (this.#isColouring) {
      if (digit <= COLOURS.length)
        session.change(withColour(game, cells, digit), `Colour in ${place}.`);
      return;
    }
    this.#chosen = digit;
    const [symbol, digits] = [shape.symbols[digit - 1], digitsOf(game)];
    const blanks = cells.filter((cell) => !digits[cell]);
    // One who presses the digit that a hint removes means to remove it.
    const isObeying = this.#advised?.advice.step?.eliminations.some(
      (it) => it.digit === digit && cells.includes(it.cell),
    );
    const marks = isMark || settings.isMarking || isObeying;
    clearPassingNotices();
    if (!digit) {
      session.change(erased(game, cells), `Erased ${place}.`);
    } else if (cells.every((cell) => game.givens[cell])) {
      announce(`${place} is a clue. Every ${symbol} is highlighted.`);
    } else if (!marks && cells.length === 1) {
      session.change(withEntry(game, cells[0], digit), `${symbol} in ${place}.`);
    } else if (!blanks.length) {
      toast(`Erase the digit in ${place} to mark there.`);
    } else {
      const marked = marks
        ? withMarkToggled(this.#seen, shape, blanks, digit)
        : withNoteToggled(game, blanks, digit);
      session.change(marked, `Mark ${symbol} in ${place}.`);
      if (session.game === game) toast(`${symbol} is no candidate in ${place}.`);
    }
    if (session.game === game) this.#draw();
  }

  /** @returns {Game} As it is on the screen, where a hint may have brought out the candidates. */
  get #seen() {
    const { game } = this.#session;
    return needsCandidates(this.#advised?.advice) ? { ...game, showsCandidates: true } : game;
  }

  /** @param {MouseEvent} event */
  #hint({ detail: clicks }) {
    const { game } = this.#session;
    const { step, level = 0 } = this.#advised?.advice ?? {};
    if (step) {
      // The second half of a double click on "Show the step" comes before it can have been read.
      if (clicks < 2) this.#session.change(withStep(game, step), 'Done.');
      return;
    }
    void run('advice', 'Looking', async (signal) => {
      this.#advise(adviceOnHint(await engine.hint(game, level + 1, signal), game, level + 1));
    });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.#advised = { advice, game: this.#session.game };
    clearPassingNotices();
    this.#draw();
  }

  #draw() {
    const [{ game, shape, saved }, seen, { selection }] = [this.#session, this.#seen, this.#board];
    const { isPaused, isMarking } = settings;
    const marks = showsCandidates(seen) ? 'candidate' : 'note';
    const mode = this.#isColouring ? 'colour' : isMarking ? marks : 'digit';
    const {
      solved: isSolved = false,
      conflicts = [],
      broken_rules: broken = [],
    } = this.#progress ?? {};
    /** @type {Advice} */
    const advice = isSolved
      ? { title: 'Solved. Well done!', text: `It took you ${clock(saved.seconds)}.` }
      : isPaused
        ? { title: 'Paused', text: 'The board is hidden while the timer stands.' }
        : (this.#advised?.advice ??
          adviceOnBrokenRules(broken) ?? { title: 'Your turn', text: HELP[mode] });
    const { mistakes = [], region, step } = advice;
    const clash = [...conflicts, ...broken.map((rule) => rule.cells)].flat();
    const flags = { clash, mistake: mistakes };
    const chosen = isSolved ? 0 : this.#chosen;
    const scene = {
      ...playScene(seen, shape, mistakes),
      flags,
      region,
      step,
      chosen,
      isEditable: true,
    };
    this.#board.show(shape, scene);
    labelKeypad('entry-keypad', shape, { digits: scene.digits, chosen, mode });
    this.#timer.show();

    const pressed = {
      marking: isMarking && !this.#isColouring,
      colouring: this.#isColouring,
      candidates: showsCandidates(game),
      selecting: selection.isAdding,
    };
    for (const [id, is] of Object.entries(pressed)) set(byId(id), { 'aria-pressed': String(is) });
    byId('advice').classList.toggle('finished', isSolved);
    write(byId('hint'), NEXT_HINT[advice.level ?? 0]);
    say('advice', advice.title, advice.text);
    // A phone has room for the advice or the combinations.
    const isQuiet = !this.#advised && !isPaused && !isSolved && !broken.length;
    if (this.#progress || !isQuiet) {
      write(
        byId('combinations'),
        isQuiet ? combinationsAt(selection.cursor, shape, this.#progress) : '',
      );
    }
    byId('advice-legend').replaceChildren(...stepLegend(scene));
    enable('hint', !isSolved && !isPaused);
    enable('find-mistakes', !isPaused);
    enable('candidates', !isPaused && !hasAny(game.forbidden));
    enable('restart', !isPaused && isBegun(game));
  }
}
