// Copying or sending the puzzle, as text or a link.

import { endWithDialog, showDialog } from '../dialog.js';
import { byId, onClick, write } from '../dom.js';
import * as engine from '../engine.js';
import { restarted } from '../game.js';
import { IS_PUBLIC } from '../host.js';
import { messageOf } from '../notices.js';
import { linkTo } from '../storage/link.js';
import { drop, run } from '../tasks.js';

/** @import { Session } from '../session.js' */

const WITHOUT_RULES = ['line', 'grid', 'pencil-marks'];

const LINK_NOTE = IS_PUBLIC
  ? 'Anyone can open it. The puzzle is in the link itself.'
  : 'It opens wherever ninefold gui is running. It can be pasted in, too.';

/** @param {Session} session */
export function offerSharing(session) {
  /** @type {HTMLSelectElement} */
  const format = byId('share-format');
  /** @type {HTMLTextAreaElement} */
  const shared = byId('shared');

  const isLink = () => format.value.endsWith('link');

  /** @type {(text: string, note: string) => void} */
  const show = (text, note) => {
    shared.value = text;
    shared.rows = Math.min(Math.max(text.split('\n').length + 1, 4), 15);
    shared.wrap = text.includes('\n') ? 'off' : 'soft';
    write(byId('share-note'), note);
  };

  function refresh() {
    const { game } = session;
    drop('share');
    if (isLink()) {
      show(linkTo(format.value === 'link' ? restarted(game) : game), LINK_NOTE);
      return;
    }
    show('', '');
    const fallBack = () => show(linkTo(restarted(game)), 'For now, here is a link to the clues.');
    const convert = async (/** @type {AbortSignal} */ signal) => {
      const { text, losses } = await engine.convert(game, format.value, signal);
      show(text.trimEnd(), losses.join(' '));
    };
    void run('share', 'Writing', convert, fallBack);
  }

  /** Hands it to the device's share sheet. */
  async function send() {
    const title = session.game.name || 'Sudoku';
    try {
      await navigator.share({ title, [isLink() ? 'url' : 'text']: shared.value });
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!isDismissed) write(byId('share-note'), `It was not sent: ${messageOf(error)}`);
    }
  }

  if ('share' in navigator) {
    byId('send').hidden = false;
    byId('copy').classList.remove('primary');
    if (IS_PUBLIC) format.value = 'link';
  }
  endWithDialog('share-dialog', 'share');
  format.addEventListener('change', refresh);
  onClick({
    share: () => {
      // A grid of pencil marks is read only in 1–9 and then letters.
      const { alphabet, rules } = session.game;
      for (const option of format.options) {
        const lacksSymbols = option.value === 'pencil-marks' && alphabet !== 'canonical';
        option.disabled =
          lacksSymbols || (rules.length > 0 && WITHOUT_RULES.includes(option.value));
        if (option.disabled && option.selected) format.value = rules.length ? 'link' : 'line';
      }
      showDialog('share-dialog');
      refresh();
    },
    send,
    copy: async () => {
      try {
        await navigator.clipboard.writeText(shared.value);
        write(byId('share-note'), 'Copied.');
      } catch {
        shared.focus();
        shared.select();
        write(byId('share-note'), 'The browser would not copy it. Press Ctrl+C.');
      }
    },
  });
}
