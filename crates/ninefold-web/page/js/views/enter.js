// Entering clues, with a verdict at each change, and solving.

import { showKeypad } from '../board/keypad.js';
import { sceneOf } from '../board/scene.js';
import { byId, enable, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { emptyGame, isBlank, restarted, withGiven } from '../game.js';
import { cellName } from '../notation.js';
import { announce, clearPassingNotices, toast } from '../notices.js';
import { RuleEditor } from '../rules/editor.js';
import { withTotal } from '../rules/edits.js';
import { remember, settings } from '../storage/settings.js';
import { drop, run } from '../tasks.js';
import { capital, number, quantity, techniqueTitle } from '../words.js';
import { showAlphabets } from './alphabets.js';
import { fixesOf, flagsOf, headline, showDiagnosis, solutionCount } from './diagnosis.js';
import * as trueCandidates from './true-candidates.js';

/** @import { Diagnosis, Fix, Rated } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Key } from '../input/keys.js' */
/** @import { Review } from '../picture/review.js' */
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
/** The last verdict stays this long while the next is awaited, so that the panel does not flicker. */
const STALE_MILLISECONDS = 300;

/** @implements {View} */
export class EnterView {
  shortcuts = { s: 'solve', t: 'tool', back: 'previous-solution', forth: 'next-solution' };
  #session;
  #board;
  #editor;
  #review;
  /** @type {Known} */
  #known = {};
  #showsAllFixes = false;
  /** The id of the game whose verdict is on show. */
  #judged = '';
  #staleTimer = 0;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Review} review
   */
  constructor(session, board, review) {
    this.#session = session;
    this.#board = board;
    this.#editor = new RuleEditor(session, board, () => this.#draw());
    this.#review = review;
    review.onChange = () => this.#draw();
    trueCandidates.choice.addEventListener('change', () => this.start());
    onClick({
      blank: () => this.#press(0),
      'erase-clue': () => (this.#editor.isDrawing ? this.#editor.erase() : this.type(0)),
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
        board.focus();
      },
      clear: () => {
        const { box, alphabet } = session.game;
        session.open({ ...emptyGame(box), alphabet }, () => board.focus());
        announce('The board is empty. The last puzzle is in My puzzles.');
      },
    });
  }

  /** @returns {boolean} */
  get goesOn() {
    return !this.#known.solution && !this.#review.isOpen;
  }

  start() {
    const { game, shape, saved } = this.#session;
    clearTimeout(this.#staleTimer);
    if (saved.id === this.#judged)
      this.#staleTimer = window.setTimeout(() => this.#showVerdict(), STALE_MILLISECONDS);
    [this.#known, this.#showsAllFixes] = [{}, false];
    // They would give away a puzzle that was opened to be solved.
    if (saved.id !== this.#judged) trueCandidates.choice.checked = false;
    showKeypad('clue-keypad', shape, (digit) => this.#press(digit));
    showAlphabets(this.#session);
    this.#editor.start();
    this.#draw();
    if (saved.id !== this.#judged) this.#showVerdict();
    this.#judged = saved.id;
    if (settings.solution) this.#solve(settings.solution);
    /** @param {AbortSignal} signal */
    const rate = async (signal) => this.#learn({ rated: await engine.rate(game, signal) });
    /** @param {AbortSignal} signal */
    const check = async (signal) => {
      const diagnosis = await engine.check(game, signal, trueCandidates.choice.checked);
      this.#learn({ diagnosis, isStopped: false });
      if (diagnosis.status === 'unique') void run('rate', 'Rating', rate);
    };
    void run('check', 'Checking', check, () => this.#learn({ isStopped: true }));
  }

  /**
   * @param {Key} key
   * @returns {boolean}
   */
  press(key) {
    return !this.#known.solution && this.#editor.press(key);
  }

  select() {
    if (this.#review.isOpen || trueCandidates.choice.checked) return this.#draw();
    if (this.#editor.isDrawing || !fixesOf(this.#known.diagnosis).length) return;
    this.#draw();
    // On a phone the list may be out of sight.
    if (this.#fixes()[0].cell === this.#board.selected) {
      byId('fixes').firstElementChild?.scrollIntoView({ block: 'nearest' });
    }
  }

  /** @param {number} digit */
  #press(digit) {
    this.type(digit);
    if (this.goesOn) this.#board.stepSelection(1);
  }

  /** @param {number} digit */
  type(digit) {
    if (this.#known.solution) {
      toast('Hide the solution to change a clue.');
      return;
    }
    if (this.#review.isOpen) return this.#review.type(digit);
    const { game, shape } = this.#session;
    const name = cellName(this.#board.selected, shape.side);
    const said = digit ? `Clue ${shape.symbols[digit - 1]} in ${name}.` : `${name} is empty.`;
    this.#session.changeClues(withGiven(game, this.#board.selected, digit), said);
  }

  /** @param {Fix} fix */
  #apply({ cell, digit, erase, rule, total = 0, text }) {
    const { game } = this.#session;
    if (rule) {
      void this.#session.changeRules((shape) => withTotal(shape, rule, total), `Done: ${text}`);
      return;
    }
    const cleared = erase ? withGiven(game, erase.cell, 0) : game;
    this.#session.changeClues(withGiven(cleared, cell, digit ?? 0), `Done: ${text}`);
    this.#board.selection.select(cell);
  }

  /** @param {number} solution Its number, or 0 to hide it. */
  #solve(solution) {
    remember({ solution });
    clearPassingNotices();
    if (!solution) {
      drop('solve');
      this.#learn({ solution: undefined });
      return;
    }
    const solve = async (/** @type {AbortSignal} */ signal) => {
      try {
        const found = await engine.solve(this.#session.game, solution - 1, signal);
        if (found.status === 'unknown' && !found.solution) throw new Error('the time ran out');
        remember({ solution });
        this.#learn({ solution: found.solution ?? undefined, number: solution });
        const several = found.status === 'multiple' ? ' It is one of several.' : '';
        const said = found.solution
          ? `The solution is on the board.${several}`
          : 'It has no solution.';
        if (solution === 1) announce(said);
      } finally {
        // A solution that never came must not be asked for again when the view is next opened.
        if (!this.#known.solution && settings.solution === solution) remember({ solution: 0 });
      }
    };
    void run('solve', 'Solving', solve);
  }

  /** @param {Known} news */
  #learn(news) {
    Object.assign(this.#known, news);
    this.#draw();
  }

  /** @returns {Fix[]} The likeliest few, after any for the selected cell. */
  #fixes() {
    const [all, { selected }] = [fixesOf(this.#known.diagnosis), this.#board];
    const few = all.slice(0, this.#showsAllFixes ? Infinity : FEW_FIXES);
    return [
      ...few.filter((it) => it.cell === selected),
      ...few.filter((it) => it.cell !== selected),
    ];
  }

  #draw() {
    const { game, shape } = this.#session;
    const { diagnosis, solution, isStopped } = this.#known;
    const clues = restarted(game);
    const shown = { ...clues, entries: solution ?? (this.#review.isOpen ? game : clues).entries };
    const drawing = solution ? {} : this.#editor.scene;
    this.#editor.show();
    this.#review.show();
    trueCandidates.showCounts(diagnosis, shape, this.#board.selected);
    this.#board.show(shape, {
      ...sceneOf(shown, shape, solution ? 'solved' : 'entry'),
      ...(diagnosis?.complete && diagnosis.candidates && { marks: diagnosis.candidates }),
      ...drawing,
      flags: {
        ...(diagnosis && flagsOf(diagnosis, shape)),
        picked: drawing.sketch?.cells ?? [],
        doubtful: this.#review.doubtful,
      },
      fixes: solution ? [] : this.#fixes(),
      isEditable: !solution,
    });

    byId('enter').classList.toggle('solved', Boolean(solution));
    for (const id of ['blank', 'add-rule', 'erase-clue']) enable(id, !solution);
    write(byId('solve'), solution ? 'Hide the solution' : 'Solve');
    enable('solve', diagnosis?.status !== 'none' && diagnosis?.status !== 'invalid');
    byId('pager').hidden = !solution || diagnosis?.status !== 'multiple';
    if (diagnosis) {
      const place = `Solution ${number(this.#known.number ?? 1)} of ${solutionCount(diagnosis)}`;
      write(byId('solution-number'), place);
      enable('previous-solution', settings.solution > 1);
      enable('next-solution', settings.solution < Math.min(diagnosis.count, MOST_SOLUTIONS));
    }
    byId('enter').classList.toggle('stale', !diagnosis && !isStopped);
    byId('diagnosis').inert = !diagnosis;
    if (diagnosis || isStopped) this.#showVerdict();
  }

  #showVerdict() {
    const { diagnosis, isStopped, solution } = this.#known;
    const lack = isStopped ? 'Not checked' : 'Checking…';
    write(byId('verdict'), diagnosis ? headline(diagnosis, this.#session.game) : lack);
    write(byId('verdict-detail'), this.#detail());
    showDiagnosis(diagnosis, this.#session.shape, solution ? [] : this.#fixes(), (fix) =>
      this.#apply(fix),
    );
  }

  /** @returns {string} */
  #detail() {
    const { game, shape } = this.#session;
    if (isBlank(game) && this.#editor.isDrawing) return '';
    if (isBlank(game)) return 'Type them row by row, with Blank or a dot for each gap.';
    const cages = shape.rules.filter((rule) => rule.kind === 'cage');
    const uncaged = game.givens.length - new Set(cages.flatMap((cage) => cage.cells)).size;
    const clues = game.givens.filter(Boolean).length;
    const { rating, difficulty, technique } = this.#known.rated ?? {};
    const facts = [
      (clues || !cages.length) && quantity(clues, 'clue'),
      cages.length && quantity(cages.length, 'cage'),
      cages.length && uncaged && !difficulty && `${quantity(uncaged, 'cell')} in no cage`,
      difficulty && capital(difficulty) + (rating ? `, rated ${rating.toFixed(1)}` : ''),
      technique && techniqueTitle(technique),
    ];
    return facts.filter(Boolean).join(' · ');
  }
}
