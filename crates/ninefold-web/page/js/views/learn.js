// The whole explanation, a step at a time.

import { stepLegend } from '../board/legend.js';
import { sceneOf } from '../board/scene.js';
import { button, byId, enable, html, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { hasAny, restarted } from '../game.js';
import { withStep } from '../marks.js';
import { remember, settings } from '../storage/settings.js';
import { run } from '../tasks.js';
import { number, quantity, techniqueTitle } from '../words.js';
import { obstacle, say } from './view.js';

/** @import { Lesson, Step } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Game } from '../game.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from './view.js' */

/** @implements {View} */
export class LearnView {
  shortcuts = {
    back: 'previous-step',
    forth: 'next-step',
    Home: 'first-step',
    End: 'last-step',
    j: 'previous-key',
    k: 'next-key',
  };
  #session;
  #board;
  /** @type {Lesson<Step> | undefined} */
  #lesson;
  /**
   * The game before each step, and after the last.
   * @type {Game[]}
   */
  #games = [];
  #isStopped = false;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    onClick({
      'first-step': () => this.#go(0),
      'previous-step': () => this.#go(this.#index - 1),
      'next-step': () => this.#go(this.#index + 1),
      'last-step': () => this.#go(this.#games.length - 1),
      'previous-key': () => this.#go(this.#keys.findLast((key) => key < this.#index) ?? 0),
      'next-key': () => this.#go(this.#keys.find((key) => key > this.#index) ?? this.#index),
      'explain-again': () => this.start(),
      'from-entries': () => {
        remember({ fromEntries: !settings.fromEntries, step: 0 });
        this.start();
      },
    });
  }

  /** @returns {number} */
  get #index() {
    return Math.min(settings.step, this.#games.length - 1);
  }

  /** @returns {number[]} The places of the steps that are more than singles. */
  get #keys() {
    return (this.#lesson?.steps ?? []).flatMap((step, index) => (step.key ? [index] : []));
  }

  start() {
    const { game } = this.#session;
    const first = settings.fromEntries ? game : restarted(game);
    /** @type {HTMLInputElement} */ (byId('from-entries')).checked = settings.fromEntries;
    byId('from-entries-label').hidden = !game.entries.some(Boolean) && !hasAny(game.struck);
    [this.#lesson, this.#games, this.#isStopped] = [undefined, [first], false];
    this.#listTechniques();
    this.#draw();
    /** @param {AbortSignal} signal */
    const explain = async (signal) => {
      const lesson = await engine.explain(first, signal);
      const games = [
        { ...first, showsCandidates: lesson.steps.length > 0 || hasAny(first.struck) },
      ];
      lesson.steps.forEach((step, index) => games.push(withStep(games[index], step)));
      [this.#lesson, this.#games, this.#isStopped] = [lesson, games, false];
      this.#listTechniques();
      this.#draw();
    };
    void run('explain', 'Working', explain, () => {
      this.#isStopped = true;
      this.#draw();
    });
  }

  /** @param {number} step */
  #go(step) {
    remember({ step });
    this.#draw();
  }

  #listTechniques() {
    const steps = this.#lesson?.steps ?? [];
    const items = Object.entries(this.#lesson?.tally ?? {}).map(([technique, count]) => {
      const uses = steps.flatMap((step, index) => (step.technique === technique ? [index] : []));
      const goToNext = () => this.#go(uses.find((index) => index > this.#index) ?? uses[0]);
      const times = html('span', { class: 'muted' }, ` ×${count}`);
      return html('li', {}, button(goToNext, {}, techniqueTitle(technique), times));
    });
    byId('tally').replaceChildren(...items);
    byId('techniques-used').hidden = !items.length;
  }

  #draw() {
    const [index, total] = [this.#index, this.#games.length - 1];
    const step = this.#lesson?.steps[index];
    const { shape } = this.#session;
    const now = sceneOf(this.#games[index], shape, 'solved');
    const before = sceneOf(this.#games[0], shape);
    const scene = {
      ...now,
      /** @param {number} cell */
      kindOf: (cell) => (before.digits[cell] ? before : now).kindOf(cell),
      flags: { mistake: this.#lesson?.mistake_details.map((mistake) => mistake.cell) ?? [] },
      step,
    };
    this.#board.show(shape, scene);

    const [title, text] = step ? [techniqueTitle(step.technique), step.text] : this.#ending();
    say('step', title, text);
    const end = total ? 'The end' : '';
    write(byId('step-number'), step ? `Step ${number(index + 1)} of ${number(total)}` : end);
    byId('step-legend').replaceChildren(...stepLegend(scene));
    byId('explain-again').hidden = !this.#isStopped;
    for (const id of ['first-step', 'previous-step']) enable(id, index > 0);
    for (const id of ['next-step', 'last-step']) enable(id, index < total);
    this.#drawKeys(step);
  }

  /** @param {Step | undefined} step */
  #drawKeys(step) {
    const [index, keys] = [this.#index, this.#keys];
    byId('key-steps').hidden = !keys.length;
    const place = keys.indexOf(index) + 1;
    write(
      byId('key-number'),
      place ? `Key step ${place} of ${keys.length}` : quantity(keys.length, 'key step'),
    );
    enable('previous-key', keys[0] < index);
    enable('next-key', keys[keys.length - 1] > index);
    const needs = step?.needs?.filter((need) => keys.includes(need)) ?? [];
    /** @type {(need: number) => HTMLElement} */
    const link = (need) =>
      html(
        'li',
        {},
        button(() => this.#go(need), {}, `Uses step ${need + 1}`),
      );
    byId('step-needs').replaceChildren(...needs.map(link));
  }

  /** @returns {[title: string, text: string]} */
  #ending() {
    if (this.#isStopped) return ['Stopped', 'The steps were not worked out.'];
    if (!this.#lesson) return ['Working out the steps…', ''];
    const { status, steps, solved, mistake_details: mistakes } = this.#lesson;
    if (mistakes.length && status === 'unique') {
      const lines = mistakes.map((mistake) => mistake.text);
      const way = 'Mend that in the Play view, or do not start from your entries.';
      return ['First, a mistake', [...lines, way].join('\n')];
    }
    if (!solved) return ['No next step', obstacle(status, this.#session.game)];
    const means = steps.some((step) => step.technique === 'trial-and-error')
      ? 'Logic and trials'
      : 'Logic alone';
    const how = `${means} did it, in ${quantity(steps.length, 'step')}.`;
    return ['Solved', steps.length ? how : 'The grid is already full.'];
  }
}
