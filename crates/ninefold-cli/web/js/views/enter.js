// Entering clues, with a verdict at each change, and solving.

import { showKeypad } from '../board/keypad.js';
import { sceneOf } from '../board/scene.js';
import { byId, enable, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { emptyGame, isClassic, restarted, withGiven } from '../game.js';
import { remember, settings } from '../keeping/settings.js';
import { cellName } from '../notation.js';
import { announce } from '../notices.js';
import { drop, run } from '../tasks.js';
import { capital, number, quantity, techniqueTitle } from '../words.js';
import { showAlphabets } from './alphabets.js';
import { fixesOf, flagsOf, headline, showDiagnosis, solutionCount } from './diagnosis.js';

/** @import { Diagnosis, Fix, Rated } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from './view.js' */

/**
 * @typedef {object} Known
 * @property {Diagnosis} [diagnosis]
 * @property {Rated} [rated]
 * @property {number[]} [solution]
 * @property {number} [number] That of the solution.
 * @property {boolean} [isStopped] Whether the check was given up.
 */

const FEW_FIXES = 5;
const MOST_SOLUTIONS = 1000;

/** @implements {View} */
export class EnterView {
  shortcuts = { s: 'solve', back: 'previous-solution', forth: 'next-solution' };
  #session;
  #board;
  /** @type {Known} */
  #known = {};
  #showsAllFixes = false;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    board.onFix = (fix) => this.#apply(fix);
    onClick({
      solve: () => this.#solve(this.#known.solution ? 0 : 1),
      'previous-solution': () => this.#solve(settings.solution - 1),
      'next-solution': () => this.#solve(settings.solution + 1),
      'all-fixes': () => {
        this.#showsAllFixes = !this.#showsAllFixes;
        this.#draw();
      },
      'turn-boxes': () => {
        const [rows, columns] = session.game.box;
        session.change({ ...session.game, box: [columns, rows] }, 'The boxes are turned.');
        board.select(board.selected);
      },
      clear: () => {
        const { box, alphabet } = session.game;
        session.change({ ...emptyGame(box), alphabet }, 'The board is empty.');
        board.select(0);
      },
    });
  }

  start() {
    const { game, shape } = this.#session;
    [this.#known, this.#showsAllFixes] = [{}, false];
    showKeypad('clue-keypad', shape, (digit) => this.type(digit));
    showAlphabets(this.#session);
    this.#draw();
    if (settings.solution) this.#solve(settings.solution);
    /** @param {AbortSignal} signal */
    const rate = async (signal) => this.#learn({ rated: await engine.rate(game, signal) });
    /** @param {AbortSignal} signal */
    const check = async (signal) => {
      const diagnosis = await engine.check(game, signal);
      this.#learn({ diagnosis });
      if (diagnosis.status === 'unique' && isClassic(game)) void run('rate', 'Rating', rate);
    };
    void run('check', 'Checking the clues', check, () => this.#learn({ isStopped: true }));
  }

  /** @param {number} digit */
  type(digit) {
    const { game, shape } = this.#session;
    const name = cellName(this.#board.selected, shape.side);
    const said = digit ? `Clue ${shape.symbols[digit - 1]} in ${name}.` : `${name} is empty.`;
    this.#session.change(withGiven(game, this.#board.selected, digit), said);
  }

  /** @param {Fix} fix */
  #apply({ cell, digit, erase, text }) {
    const { game } = this.#session;
    const cleared = erase ? withGiven(game, erase.cell, 0) : game;
    this.#session.change(withGiven(cleared, cell, digit ?? 0), `Done: ${text}`);
    this.#board.select(cell);
  }

  /** @param {number} solution Its number, or 0 to hide it. */
  #solve(solution) {
    remember({ solution });
    if (!solution) {
      drop('solve');
      this.#learn({ solution: undefined });
      return;
    }
    void run('solve', 'Solving', async (signal) => {
      const found = await engine.solve(this.#session.game, solution - 1, signal);
      if (found.status === 'unknown' && !found.solution) throw new Error('the time ran out');
      this.#learn({ solution: found.solution ?? undefined, number: solution });
      if (solution > 1) return;
      const several = found.status === 'multiple' ? ' It is one of several.' : '';
      announce(found.solution ? `The solution is on the board.${several}` : 'It has no solution.');
    });
  }

  /** @param {Known} news */
  #learn(news) {
    Object.assign(this.#known, news);
    this.#draw();
  }

  #draw() {
    const { game, shape } = this.#session;
    const { diagnosis, solution, isStopped } = this.#known;
    const fixes = fixesOf(diagnosis).slice(0, this.#showsAllFixes ? Infinity : FEW_FIXES);
    const allowed = game.forbidden.map((digits) =>
      digits.length ? shape.symbols.map((_, i) => i + 1).filter((d) => !digits.includes(d)) : [],
    );
    this.#board.show(shape, {
      ...sceneOf({ ...restarted(game), ...(solution && { entries: solution }) }, 'solved'),
      marks: allowed,
      flags: diagnosis && flagsOf(diagnosis),
      fixes: solution ? [] : fixes,
      isEditable: !solution,
    });

    write(byId('solve'), solution ? 'Hide the solution' : 'Solve');
    enable('solve', diagnosis?.status !== 'none' && diagnosis?.status !== 'invalid');
    byId('pager').hidden = !solution || diagnosis?.status !== 'multiple';
    if (diagnosis) {
      const place = `Solution ${number(this.#known.number ?? 1)} of ${solutionCount(diagnosis)}`;
      write(byId('solution-number'), place);
      enable('previous-solution', settings.solution > 1);
      enable('next-solution', settings.solution < Math.min(diagnosis.count, MOST_SOLUTIONS));
    }
    // The last verdict stays for the moment that the next takes, so that the panel does not flicker.
    byId('enter').classList.toggle('stale', !diagnosis && !isStopped);
    byId('diagnosis').inert = !diagnosis;
    if (!diagnosis && !isStopped) return;
    write(byId('verdict'), diagnosis ? headline(diagnosis, game) : 'Not checked');
    write(byId('verdict-detail'), this.#detail());
    showDiagnosis(diagnosis, fixes, (fix) => this.#apply(fix));
  }

  /** @returns {string} */
  #detail() {
    const { game } = this.#session;
    const clues = quantity(game.givens.filter(Boolean).length, 'clue');
    if (!isClassic(game) && this.#known.diagnosis?.status === 'unique') {
      return `${clues} · Only 9×9 puzzles are rated`;
    }
    const { rating, difficulty, technique } = this.#known.rated ?? {};
    if (!rating || !difficulty || !technique) return clues;
    return `${clues} · ${capital(difficulty)}, rated ${rating.toFixed(1)} · ${techniqueTitle(technique)}`;
  }
}
