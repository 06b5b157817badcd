// Making a new puzzle, by its size and its difficulty or a technique to practise.

import { byId, enable, html, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { BOXES, emptyGame, sideOf } from '../game.js';
import { remember, settings } from '../keeping/settings.js';
import { messageOf } from '../notices.js';
import { drop, run } from '../tasks.js';
import { capital, techniqueTitle } from '../words.js';

/** @import { Game } from '../game.js' */

/** For when the last choice is not to be had at this size. */
const GENTLE_KINDS = ['easy', 'hidden-single'];

/** @param {(game: Game) => void} play */
export function offerGenerating(play) {
  /** @type {HTMLDialogElement} */
  const dialog = byId('new-dialog');
  /** @type {HTMLSelectElement} */
  const size = byId('new-size');
  /** @type {HTMLSelectElement} */
  const kind = byId('new-kind');
  const note = byId('new-note');
  const blank = () => emptyGame(BOXES[size.selectedIndex]);

  /** @type {(label: string, work: (signal: AbortSignal) => Promise<void>) => void} */
  const attempt = (label, work) => {
    write(note, label);
    enable('make', false);
    void run('new', 'Making a puzzle', async (signal) => {
      try {
        await work(signal);
      } catch (error) {
        signal.throwIfAborted();
        write(note, `That did not work: ${messageOf(error)}.`);
      }
      enable('make', true);
    });
  };

  /** @param {AbortSignal} signal */
  async function listKinds(signal) {
    const { difficulties, techniques } = await engine.choices(blank(), signal);
    const groups = [
      group('Difficulty', 'difficulty', difficulties, capital),
      group('A technique to practise', 'technique', techniques, techniqueTitle),
    ];
    kind.replaceChildren(...groups.filter((options) => options.children.length));
    const offered = [...difficulties, ...techniques];
    kind.value = [settings.newKind, ...GENTLE_KINDS].find((it) => offered.includes(it)) ?? '';
    write(
      note,
      difficulties.length ? '' : 'Only 9×9 has difficulties. Higher in the list is easier.',
    );
  }

  /** @param {AbortSignal} signal */
  async function make(signal) {
    const [{ value, text, dataset }] = kind.selectedOptions;
    remember({ newKind: value });
    const name = dataset.key === 'technique' ? `Practice: ${text}` : `${text} puzzle`;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const wish = { seed, [dataset.key ?? '']: value };
    play(await engine.generate({ ...blank(), name }, wish, signal));
  }

  for (const box of BOXES) {
    const side = sideOf({ box });
    size.add(new Option(`${side}×${side}`, String(side), false, side === 9));
  }
  size.addEventListener('change', () => attempt('', listKinds));
  dialog.addEventListener('close', () => drop('new'));
  onClick({
    new: () => {
      dialog.showModal();
      attempt('', listKinds);
    },
    make: () => kind.value && attempt('Looking for one. A rare technique takes a while…', make),
  });
}

/**
 * @param {string} label
 * @param {string} key What the engine calls such a choice.
 * @param {string[]} names
 * @param {(name: string) => string} title
 * @returns {HTMLElement}
 */
function group(label, key, names, title) {
  const options = names.map((value) => html('option', { value, 'data-key': key }, title(value)));
  return html('optgroup', { label }, ...options);
}
