// The dialog in which a grid's corners are dragged into place.

import { endWithDialog, showDialog } from '../dialog.js';
import { byId, html, onClick, set, write } from '../dom.js';
import { ARROWS } from '../input/keys.js';
import { paint } from './pixels.js';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** As shares of the picture, like the corners themselves. */
const FIRST_PLACES = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
const KEY_STEP = 0.01;

export class Corners {
  /** @type {ImageData | undefined} */
  #pixels;
  #places = FIRST_PLACES;
  #handles = NAMES.map((name) =>
    html('button', { class: 'handle', 'aria-label': `${name} corner` }),
  );

  /** @param {(pixels: ImageData, corners: number[][]) => void} read */
  constructor(read) {
    const frame = byId('corners-frame');
    frame.append(...this.#handles);
    this.#handles.forEach((handle, index) => {
      handle.addEventListener('pointerdown', ({ pointerId }) =>
        handle.setPointerCapture(pointerId),
      );
      handle.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
        if (!handle.hasPointerCapture(pointerId)) return;
        const { left, top, width, height } = frame.getBoundingClientRect();
        this.#move(index, [(clientX - left) / width, (clientY - top) / height]);
      });
      // Or a quick drag would swallow the next tap, as on the board.
      handle.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
      handle.addEventListener('keydown', (event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        const [[down, across], [x, y]] = [ARROWS[event.key], this.#places[index]];
        this.#move(index, [x + across * KEY_STEP, y + down * KEY_STEP]);
      });
    });
    endWithDialog('corners-dialog', 'read', 'open');
    onClick({
      'read-corners': () => {
        const pixels = this.#pixels;
        if (pixels)
          read(
            pixels,
            this.#places.map(([x, y]) => [x * pixels.width, y * pixels.height]),
          );
      },
    });
  }

  /**
   * @param {ImageData} pixels
   * @param {number[][] | undefined} corners In pixels, if any are known.
   * @param {string} fault
   */
  show(pixels, corners, fault) {
    const { width, height } = (this.#pixels = pixels);
    this.#places = corners?.map(([x, y]) => [x / width, y / height]) ?? FIRST_PLACES;
    paint(byId('corners-picture'), pixels);
    byId('corners-frame').style.setProperty('--ratio', String(width / height));
    this.#places.forEach((place, index) => this.#move(index, place));
    showDialog('corners-dialog');
    write(byId('corners-fault'), fault);
  }

  /**
   * @param {number} index
   * @param {number[]} place
   */
  #move(index, place) {
    const [x, y] = place.map((share) => Math.min(Math.max(share, 0), 1));
    this.#places = this.#places.with(index, [x, y]);
    Object.assign(this.#handles[index].style, { left: `${x * 100}%`, top: `${y * 100}%` });
    set(byId('corners-outline'), { points: this.#places.join(' ') });
  }
}
