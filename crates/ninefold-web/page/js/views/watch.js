// Watching a search: the board and the tree side by side.

import { sceneOf } from '../board/scene.js';
import { showDialog } from '../dialog.js';
import { byId, enable, html, onClick, set, write } from '../dom.js';
import * as engine from '../engine.js';
import { restarted } from '../game.js';
import { announce } from '../notices.js';
import { remember, settings } from '../storage/settings.js';
import { drop, run } from '../tasks.js';
import { chart } from '../watch/chart.js';
import { Player } from '../watch/player.js';
import { Tree } from '../watch/tree.js';
import { number, quantity } from '../words.js';

/** @import { Frame, Plan, TreeNode } from '../answers.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Session } from '../session.js' */
/** @import { View } from './view.js' */

/** Events a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];
/** Above this, no single event can be followed, so none is picked out or animated. */
const FASTEST_TO_FOLLOW = 30;

/** @type {Record<string, string>} */
const METHODS = {
  backtrack: 'Backtracking tries each digit in the first empty cell, with no logic.',
  random: 'Random makes the logical moves, guesses anywhere, and starts again at a dead end.',
  tree: 'Tree makes the logical moves, then guesses in the first empty cell. No path is tried twice.',
  guided: 'Guided makes the logical moves, then guesses where there are fewest choices.',
};

/** @implements {View} */
export class WatchView {
  shortcuts = {
    ' ': 'run',
    back: 'previous-event',
    forth: 'next-event',
    Home: 'first-event',
    End: 'last-event',
  };
  #session;
  #board;
  #tree = new Tree((node) => this.#pick(node));
  /** @type {HTMLSelectElement} */
  #method = byId('method');
  /** @type {HTMLSelectElement} */
  #logic = byId('logic');
  /** @type {HTMLInputElement} */
  #seed = byId('seed');
  /** @type {Player | undefined} */
  #player;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    onClick({
      run: () =>
        this.#player?.isPlaying
          ? this.#player.pause()
          : this.#player?.play(() => settings.eventsASecond),
      'first-event': () => this.#player?.seek(0),
      'previous-event': () => this.#player?.step(-1),
      'next-event': () => this.#player?.step(1),
      'last-event': () => this.#player?.skipToEnd(),
      compare: () => this.#compare(),
    });
    // The chart must not open over a search that was begun after it was asked for.
    byId('transport').addEventListener('click', () => drop('compare'));
    for (const field of [this.#method, this.#logic, this.#seed]) {
      field.addEventListener('change', () => {
        const seed = this.#seed.reportValidity() ? Number(this.#seed.value) : settings.seed;
        remember({ method: this.#method.value, logic: this.#logic.value, seed, event: 0 });
        this.start();
      });
    }
    offerSpeeds();
    addEventListener('resize', () => byId('watch').hidden || this.#draw());
  }

  /** @returns {Plan} */
  get #plan() {
    return { method: this.#method.value, logic: this.#logic.value, seed: settings.seed };
  }

  start() {
    drop('compare');
    choose(this.#method, settings.method);
    choose(this.#logic, settings.logic);
    this.#seed.value = String(settings.seed);
    const plan = this.#plan;
    this.#seed.disabled = plan.method !== 'random';
    this.#logic.disabled = plan.method === 'backtrack';
    const { game, shape } = this.#session;
    this.#player = new Player(restarted(game), plan, () => this.#draw());
    this.#tree.clear();
    this.#board.show(shape, sceneOf(restarted(game), shape));
    write(byId('event'), METHODS[plan.method]);
    write(byId('run'), 'Play');
    byId('counters').replaceChildren();
    this.#player.seek(settings.event);
  }

  /** @param {TreeNode} node */
  #pick(node) {
    this.#player?.peek(node.number, (frame) => this.#draw({ id: node.id, frame }));
  }

  /** @param {{ id: number, frame: Frame }} [picked] A node whose board is on show. */
  #draw(picked) {
    const { frame, isPlaying } = this.#player ?? {};
    write(byId('run'), isPlaying ? 'Pause' : 'Play');
    if (!frame) return;
    const { shape } = this.#session;
    const isSlow = settings.eventsASecond <= FASTEST_TO_FOLLOW && !this.#player?.isSkipping;
    const isFollowed = !isPlaying || isSlow;
    this.#board.show(shape, this.#scene(picked?.frame ?? frame, isFollowed));
    this.#tree.show(frame, shape, { picked: picked?.id, glides: isFollowed });
    const text = picked
      ? `The board at the node that you picked. ${picked.frame.event?.text ?? ''}`
      : this.#caption(frame, isFollowed);
    write(byId('event'), text);
    if (!isPlaying) announce(text);
    showCounters(picked?.frame ?? frame, this.#method.value === 'random');
    for (const id of ['first-event', 'previous-event']) enable(id, frame.number > 0);
    for (const id of ['next-event', 'last-event']) enable(id, !frame.status);
    remember({ event: frame.number });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} showsEvent
   * @returns {Scene}
   */
  #scene({ grid, marks, nodes, event }, showsEvent) {
    const { givens } = this.#session.game;
    const guessed = new Set(nodes.map((node) => node.fade === null && node.guess?.cell));
    const { cell = null, step, event: kind } = (showsEvent && event) || {};
    return {
      digits: grid,
      kindOf: (place) => (givens[place] ? 'given' : guessed.has(place) ? 'guess' : 'deduced'),
      marks,
      step,
      flags: cell === null ? {} : { [kind === 'dead-end' ? kind : 'latest']: [cell] },
    };
  }

  /**
   * @param {Frame} frame
   * @param {boolean} showsEvent
   * @returns {string}
   */
  #caption({ status, event, stats }, showsEvent) {
    switch (status) {
      case null:
        return (showsEvent && event?.text) || METHODS[this.#method.value];
      case 'solved':
        return stats.guesses
          ? `Solved, with ${quantity(stats.guesses, 'guess')}. Pick a node to see its board.`
          : 'Solved by logic alone. To see a tree, choose less logic or a harder puzzle.';
      case 'none':
        return 'Every branch is dead, so the puzzle has no solution.';
      case 'invalid':
        return 'The clues break a rule, so there is nothing to search.';
      default:
        return stats.guesses
          ? `It gave up at its limit of ${quantity(stats.guesses, 'guess')}. There may be a solution.`
          : 'There is a dead end before the first guess, so starting again cannot help.';
    }
  }

  #compare() {
    this.#player?.pause();
    const plan = this.#plan;
    const compare = async (/** @type {AbortSignal} */ signal) => {
      const { methods } = await engine.compare(restarted(this.#session.game), plan, signal);
      byId('chart').replaceChildren(chart(methods));
      write(byId('chart-logic'), plan.logic);
      showDialog('compare-dialog');
    };
    void run('compare', 'Comparing', compare);
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function choose(select, value) {
  select.value = value;
  select.selectedIndex = Math.max(select.selectedIndex, 0);
}

function offerSpeeds() {
  /** @type {HTMLInputElement} */
  const slider = byId('speed');
  slider.max = String(SPEEDS.length - 1);
  slider.value = String(SPEEDS.indexOf(settings.eventsASecond));
  const show = () => {
    const speed = `${quantity(SPEEDS[slider.valueAsNumber], 'step')} a second`;
    write(byId('speed-name'), speed);
    set(slider, { 'aria-valuetext': speed });
  };
  slider.addEventListener('input', () => {
    remember({ eventsASecond: SPEEDS[slider.valueAsNumber] });
    show();
  });
  show();
}

/**
 * @param {Frame} frame
 * @param {boolean} restarts
 */
function showCounters({ stats, nodes }, restarts) {
  const counters = {
    Guesses: stats.guesses,
    Moves: stats.logic_steps,
    ...(restarts ? { Restarts: stats.restarts } : { Backtracks: stats.backtracks }),
    Depth: nodes.filter((node) => node.fade === null).length - 1,
    'Peak nodes': stats.peak_nodes,
  };
  const items = Object.entries(counters).map(([name, count]) =>
    html('div', {}, html('dt', {}, name), html('dd', {}, number(count))),
  );
  byId('counters').replaceChildren(...items);
}
