// Making a new puzzle: today's, or one by its size, its rules, and its difficulty or a technique to practise.

import { endWithDialog, showDialog } from '../dialog.js';
import { button, byId, enable, html, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { BOXES, emptyGame, sideOf } from '../game.js';
import { withdraw } from '../notices.js';
import { remember, settings } from '../storage/settings.js';
import { drop, run } from '../tasks.js';
import { capital, techniqueTitle } from '../words.js';

/** @import { Game } from '../game.js' */

/** For when the last choice is not to be had at this size. */
const GENTLE_KINDS = ['easy', 'hidden-single'];

/** @param {(game: Game) => void} play */
export function offerGenerating(play) {
  /** @type {HTMLSelectElement} */
  const size = byId('new-size');
  /** @type {HTMLSelectElement} */
  const kind = byId('new-kind');
  const note = byId('new-note');
  const blank = () => emptyGame(BOXES[size.selectedIndex]);
  const switches = () => [...byId('new-variants').querySelectorAll('input')];
  const variants = () => switches().flatMap((box) => (box.checked ? [box.value] : []));

  /** @param {string[]} offered */
  function listVariants(offered) {
    const lacking = offered.filter((name) => switches().every((box) => box.value !== name));
    for (const value of lacking) {
      const box = html('input', { type: 'checkbox', value });
      byId('new-variants').append(html('label', { class: 'check' }, box, capital(value)));
    }
    for (const box of switches()) box.disabled = !box.checked && !offered.includes(box.value);
  }

  function listKinds() {
    drop('new');
    kind.replaceChildren();
    enable('make', false);
    void run('kinds', 'Asking', async (signal) => {
      const choices = await engine.choices(blank(), variants(), signal);
      const { difficulties, techniques } = choices;
      listVariants(choices.variants);
      const groups = [
        group('Difficulty', 'difficulty', difficulties, capital),
        group('A technique to practise', 'technique', techniques, techniqueTitle),
      ];
      kind.replaceChildren(...groups.filter((options) => options.children.length));
      const offered = [...difficulties, ...techniques];
      kind.value = [settings.newKind, ...GENTLE_KINDS].find((it) => offered.includes(it)) ?? '';
      write(note, offered.length ? '' : 'No grid of this size has these rules.');
      enable('make', offered.length > 0);
    });
  }

  /** @param {AbortSignal} signal */
  async function listDaily(signal) {
    const { difficulties } = await engine.choices(emptyGame([3, 3]), [], signal);
    const choice = (/** @type {string} */ it) => button(() => makeDaily(it), {}, capital(it));
    byId('daily').replaceChildren(...difficulties.map((it) => html('li', {}, choice(it))));
  }

  /**
   * The date is the seed, so everyone gets the same puzzle on the same day.
   * @param {string} difficulty
   */
  function makeDaily(difficulty) {
    const today = new Date();
    const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
    const name = `${capital(difficulty)}, ${today.toLocaleDateString('en-GB', { dateStyle: 'medium' })}`;
    make({ ...emptyGame([3, 3]), name }, { seed, difficulty });
  }

  /**
   * @param {Game} game
   * @param {Parameters<typeof engine.generate>[1]} wish
   */
  function make(game, wish) {
    withdraw('task');
    const work = async (/** @type {AbortSignal} */ signal) => {
      write(note, wish.technique ? 'Looking for one. A rare technique takes a while…' : '');
      play(await engine.generate(game, wish, signal));
    };
    void run('new', 'Making', work, () => write(note, 'No puzzle was made.'));
  }

  for (const box of BOXES) {
    const side = sideOf({ box });
    size.add(new Option(`${side}×${side}`, String(side), false, side === 9));
  }
  for (const choice of [size, byId('new-variants')]) choice.addEventListener('change', listKinds);
  endWithDialog('new-dialog', 'new', 'kinds', 'daily', 'open');
  onClick({
    new: () => {
      write(note, '');
      showDialog('new-dialog');
      listKinds();
      if (!byId('daily').children.length) void run('daily', 'Asking', listDaily);
    },
    make: () => {
      const [{ value, text, dataset }] = kind.selectedOptions;
      remember({ newKind: value });
      const name =
        dataset.key === 'technique'
          ? `Practice: ${text}`
          : `${text} ${variants().join(' ') || 'puzzle'}`;
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      make({ ...blank(), name }, { seed, variants: variants(), [dataset.key ?? '']: value });
    },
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
