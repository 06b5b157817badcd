// Playing: entries, pencil marks, mistakes on request, and hints in three stages.

import { showKeypad } from '../board/keypad.js';
import { stepLegend } from '../board/legend.js';
import { sceneOf } from '../board/scene.js';
import { byId, enable, onClick, set, write } from '../dom.js';
import * as engine from '../engine.js';
import { erased, isBegun, restarted, withEntry, withMarkToggled, withStep } from '../game.js';
import { remember, settings } from '../keeping/settings.js';
import { cellName } from '../notation.js';
import { announce, toast } from '../notices.js';
import { run } from '../tasks.js';
import { quantity, techniqueTitle } from '../words.js';
import { obstacle } from './view.js';

/** @import { Clue, Lesson, Progress, Step } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Game } from '../game.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from './view.js' */

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string} text
 * @property {number} [level] Of the hint that it is.
 * @property {number[]} [mistakes]
 * @property {Partial<Scene>} [scene]
 */

/** What the hint button offers, by the level on show. */
const NEXT_HINT = ['Hint', 'Which technique?', 'Show the step', 'Make the step'];
const WELCOME = {
  title: 'Your turn',
  text: 'Pick a cell and type a digit. With Shift it is a pencil mark. A hint first says only where to look.',
};
const FINISHED = { title: 'Solved. Well done!', text: 'Every row, column and box is complete.' };

/** @implements {View} */
export class PlayView {
  shortcuts = { ' ': 'marking', h: 'hint', f: 'fill-marks', m: 'find-mistakes' };
  #session;
  #board;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {Advice | undefined} */
  #advice;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    onClick({
      marking: () => {
        remember({ isMarking: !settings.isMarking });
        announce(settings.isMarking ? 'Digits are now pencil marks.' : 'Digits are now entries.');
        this.#draw();
      },
      'fill-marks': () =>
        run('marks', 'Filling in marks', async (signal) => {
          const { marks } = await engine.progress(session.game, signal);
          session.change({ ...session.game, marks }, 'The pencil marks are filled in.');
        }),
      'find-mistakes': () =>
        run('advice', 'Looking for mistakes', async (signal) => {
          this.#advise(adviceOnMistakes(await engine.mistakes(session.game, signal), session.game));
        }),
      hint: () => this.#hint(),
      restart: () => {
        session.change(restarted(session.game));
        toast('Your entries and marks are gone. Undo brings them back.');
      },
    });
  }

  start() {
    [this.#progress, this.#advice] = [undefined, undefined];
    showKeypad('entry-keypad', this.#session.shape, (digit) => this.type(digit, false));
    this.#draw();
    void run('progress', 'Checking', async (signal) => {
      this.#progress = await engine.progress(this.#session.game, signal);
      this.#draw();
    });
  }

  /**
   * @param {number} digit
   * @param {boolean} isMark
   */
  type(digit, isMark) {
    const session = this.#session;
    const { game, shape } = session;
    const cell = this.#board.selected;
    const [name, symbol] = [cellName(cell, shape.side), shape.symbols[digit - 1]];
    if (game.givens[cell]) {
      toast(`${name} is a clue. Clues are changed in the Enter view.`);
    } else if (!digit) {
      session.change(erased(game, cell), `Erased ${name}.`);
    } else if (!isMark && !settings.isMarking) {
      session.change(withEntry(game, shape, cell, digit), `${symbol} in ${name}.`);
    } else if (game.entries[cell]) {
      toast(`Erase the digit in ${name} to make pencil marks there.`);
    } else {
      const verb = game.marks[cell].includes(digit) ? 'Removed' : 'Added';
      session.change(withMarkToggled(game, cell, digit), `${verb} mark ${symbol} in ${name}.`);
    }
  }

  #hint() {
    const { game, shape } = this.#session;
    const { step, marks } = this.#advice?.scene ?? {};
    if (step) {
      this.#session.change(withStep({ ...game, marks: marks ?? game.marks }, shape, step), 'Done.');
      return;
    }
    const level = (this.#advice?.level ?? 0) + 1;
    void run('advice', 'Looking for a step', async (signal) => {
      const { marks } = await engine.progress(game, signal);
      this.#advise(adviceOnHint(await engine.hint(game, level, signal), game, level, marks));
    });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.#advice = advice;
    this.#draw();
  }

  #draw() {
    const { game, shape } = this.#session;
    const isSolved = this.#progress?.solved ?? false;
    const clash = this.#progress?.conflicts.flat() ?? [];
    /** @type {Advice} */
    const advice = isSolved ? FINISHED : (this.#advice ?? WELCOME);
    const flags = { clash, mistake: advice.mistakes ?? [] };
    const scene = { ...sceneOf(game), flags, isEditable: true, ...advice.scene };
    this.#board.show(shape, scene);
    if (clash.includes(this.#board.selected) && !this.#advice) announce('That digit clashes.');

    set(byId('marking'), { 'aria-pressed': String(settings.isMarking) });
    byId('entry-keypad').classList.toggle('marking', settings.isMarking);
    byId('advice').classList.toggle('finished', isSolved);
    write(byId('hint'), NEXT_HINT[advice.level ?? 0]);
    write(byId('advice-title'), advice.title);
    write(byId('advice-text'), advice.text);
    byId('advice-legend').replaceChildren(...stepLegend(scene));
    enable('hint', !isSolved);
    enable('restart', isBegun(game));
  }
}

/**
 * @param {Lesson<unknown>} lesson
 * @param {Game} game
 * @returns {Advice}
 */
function adviceOnMistakes({ status, mistake_details: mistakes }, game) {
  if (status !== 'unique') return { title: 'That cannot be told', text: obstacle(status, game) };
  if (!mistakes.length)
    return { title: 'No mistakes', text: 'All that you have written is right.' };
  return {
    title: quantity(mistakes.length, 'mistake'),
    text: mistakes.map((mistake) => mistake.text).join('\n'),
    mistakes: mistakes.map((mistake) => mistake.cell),
  };
}

/**
 * @param {Lesson<Clue | Step>} lesson
 * @param {Game} game
 * @param {number} level
 * @param {number[][]} marks All that are left. A step that removes some is drawn on them.
 * @returns {Advice}
 */
function adviceOnHint(lesson, game, level, marks) {
  const [told] = lesson.steps;
  if (lesson.mistake_details.length) return adviceOnMistakes(lesson, game);
  if (!told) return { title: 'No hint', text: obstacle(lesson.status, game) };
  const title = told.technique ? techniqueTitle(told.technique) : 'Where to look';
  const scene =
    'region' in told
      ? { region: told.region }
      : { step: told, ...((told.eliminations.length || told.links.length) && { marks }) };
  return { title: `${title} (hint ${level} of 3)`, text: told.text, level, scene };
}
