// From a picture to its puzzles, by way of the corners' dialog where the grid is missed.

import * as engine from '../engine.js';
import { run } from '../tasks.js';
import { capital } from '../words.js';
import { Corners } from './corners.js';
import { toRgb } from './pixels.js';

/** @import { Scanned } from '../answers.js' */

export class Scanner {
  #offer;
  #corners = new Corners((pixels, corners) => this.scan(pixels, corners));

  /** @param {(puzzles: Scanned[], moveCorners: (of: Scanned) => void) => void} offer */
  constructor(offer) {
    this.#offer = offer;
  }

  /**
   * @param {ImageData} pixels
   * @param {number[][]} [corners]
   */
  scan(pixels, corners) {
    void run('read', 'Reading', async (signal) => {
      const { puzzles, fault } = await engine.scan(toRgb(pixels), pixels.width, corners, signal);
      if (fault) this.#corners.show(pixels, corners, `${capital(fault)}.`);
      else this.#offer(puzzles, (scanned) => this.#corners.show(pixels, scanned.corners, ''));
    });
  }
}
