// Moves through a search. It holds one frame, and pulls the next only when it is due, so its memory
// does not grow with the search.

import * as engine from '../engine.js';
import { drop, run } from '../tasks.js';

/** @import { Frame, Plan } from '../answers.js' */
/** @import { Game } from '../game.js' */

const FRAME_MILLISECONDS = 33;
/** Time beyond this, as in a hidden tab, is not made up for. */
const LONGEST_STRIDE_MILLISECONDS = 100;

export class Player {
  /** @type {Frame | undefined} */
  frame;
  isPlaying = false;
  /** Whether it is playing as fast as it can, to the end. */
  isSkipping = false;
  /** Where the last seek is headed, so that quick presses of Step add up. */
  #goal = 0;
  #game;
  #plan;
  #onChange;

  /**
   * @param {Game} game
   * @param {Plan} plan
   * @param {() => void} onChange
   */
  constructor(game, plan, onChange) {
    this.#game = game;
    this.#plan = plan;
    this.#onChange = onChange;
  }

  /** @param {number} events */
  step(events) {
    this.seek(Math.max(0, this.#goal + events));
  }

  skipToEnd() {
    this.play(() => Number.MAX_SAFE_INTEGER / 1000, true);
  }

  /** @param {number} number Past the end is the end. */
  seek(number) {
    [this.isPlaying, this.#goal] = [false, number];
    const seek = (/** @type {AbortSignal} */ signal) =>
      this.#reach(number, signal, (frame) => {
        this.frame = frame;
        if (frame.status) this.#goal = frame.number;
        this.#onChange();
      });
    void run('search', 'Searching', seek, () => this.pause());
  }

  /**
   * Looks at another moment without going there.
   * @param {number} number
   * @param {(frame: Frame) => void} show
   */
  peek(number, show) {
    this.pause();
    void run('search', 'Going back to that guess', (signal) =>
      this.#reach(number, signal, (frame) => frame.number === number && show(frame)),
    );
  }

  /**
   * @param {() => number} eventsASecond
   * @param {boolean} [isSkipping]
   */
  play(eventsASecond, isSkipping = false) {
    [this.isPlaying, this.isSkipping] = [true, isSkipping];
    let due = this.frame?.status ? 0 : (this.frame?.number ?? 0) + 1;
    let then = performance.now();
    /** @param {AbortSignal} signal */
    const tick = async (signal) => {
      if (Math.floor(due) !== this.frame?.number) {
        const frame = await engine.frame(this.#game, this.#plan, Math.floor(due), signal);
        // An engine that cannot keep up sets the pace.
        due = Math.min(due, frame.number + 1);
        [this.frame, this.#goal, this.isPlaying] = [frame, frame.number, !frame.status];
        this.#onChange();
      }
      await nextFrame(then + FRAME_MILLISECONDS);
      signal.throwIfAborted();
      const now = performance.now();
      due += (eventsASecond() * Math.min(now - then, LONGEST_STRIDE_MILLISECONDS)) / 1000;
      then = now;
      if (this.isPlaying) queueMicrotask(next);
    };
    const next = () => void run('search', 'Searching', tick, () => this.pause());
    this.#onChange();
    next();
  }

  pause() {
    drop('search');
    [this.isPlaying, this.#goal] = [false, this.frame?.number ?? 0];
    this.#onChange();
  }

  /**
   * @param {number} number
   * @param {AbortSignal} signal
   * @param {(frame: Frame) => void} onTheWay
   */
  async #reach(number, signal, onTheWay) {
    let frame;
    do {
      frame = await engine.frame(this.#game, this.#plan, number, signal);
      onTheWay(frame);
    } while (frame.number < number && !frame.status);
  }
}

/**
 * @param {number} time
 * @returns {Promise<void>} At the first repaint that is about that late.
 */
async function nextFrame(time) {
  const SLACK_MILLISECONDS = 8;
  do await new Promise(requestAnimationFrame);
  while (performance.now() < time - SLACK_MILLISECONDS);
}
