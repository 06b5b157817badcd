// The time spent on a game. It runs only while the board is there to be played.

import { byId, onClick, set, write } from '../dom.js';
import { isBlank } from '../game.js';
import { remember, settings } from '../storage/settings.js';
import { clock } from '../words.js';

/** @import { Session } from '../session.js' */

const TICK_MILLISECONDS = 200;
const SAVE_SECONDS = 5;

export class Timer {
  #session;
  #then = performance.now();
  #wasRunning = false;

  /**
   * @param {Session} session
   * @param {() => void} onPause Also for the end of a pause.
   */
  constructor(session, onPause) {
    this.#session = session;
    const toggle = () => {
      this.#tick();
      remember({ isPaused: !settings.isPaused && !session.saved.isSolved });
      this.#tick();
      onPause();
    };
    onClick({ timer: toggle, resume: toggle });
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    document.addEventListener('visibilitychange', () => this.#tick());
  }

  show() {
    const time = clock(this.#session.saved.seconds);
    write(byId('time'), time);
    const action = settings.isPaused ? 'Resume' : 'Pause';
    set(byId('timer'), { 'aria-label': `${time}. ${action} the timer`, title: `${action} (P)` });
    document.body.classList.toggle('paused', settings.isPaused);
  }

  #tick() {
    const [{ saved, game }, now] = [this.#session, performance.now()];
    const isInSight =
      !document.hidden && !byId('play').hidden && !document.querySelector('dialog[open]');
    const isRunning = isInSight && !settings.isPaused && !saved.isSolved && !isBlank(game);
    if (this.#wasRunning) {
      const before = Math.floor(saved.seconds / SAVE_SECONDS);
      saved.seconds += (now - this.#then) / 1000;
      if (!isRunning || Math.floor(saved.seconds / SAVE_SECONDS) > before) saved.save();
    }
    [this.#then, this.#wasRunning] = [now, isRunning];
    this.show();
  }
}
