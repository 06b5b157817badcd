// Saving the puzzle as a PDF. It is a download, since the page's policy allows no embedded viewer.

import { endWithDialog, showDialog } from '../dialog.js';
import { byId, onClick, write } from '../dom.js';
import { download } from '../download.js';
import * as engine from '../engine.js';
import { keyOf } from '../input/keys.js';
import { run } from '../tasks.js';

/** @import { Session } from '../session.js' */

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO'];
const LONGEST_FILE_NAME = 60;

/** @param {Session} session */
export function offerPrinting(session) {
  /** @type {HTMLSelectElement} */
  const paper = byId('paper');
  /** @type {HTMLInputElement} */
  const withSolution = byId('with-solution');
  const note = byId('print-note');

  function open() {
    write(note, '');
    showDialog('print-dialog');
  }

  /** @param {AbortSignal} signal */
  async function save(signal) {
    const { game } = session;
    write(note, 'Making the PDF…');
    const { pdf, notes } = await engine.print(game, paper.value, withSolution.checked, signal);
    const bytes = Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0));
    const words = game.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['sudoku'];
    const name = [...words.join('-')].slice(0, LONGEST_FILE_NAME).join('');
    download(new Blob([bytes], { type: 'application/pdf' }), `${name}.pdf`);
    write(note, ['Open the PDF from your downloads to print it.', ...notes].join(' '));
  }

  if (LETTER_REGIONS.includes(navigator.language.split('-')[1])) paper.value = 'letter';
  endWithDialog('print-dialog', 'print');
  onClick({
    print: open,
    'save-pdf': () => run('print', 'Printing', save, () => write(note, 'No PDF was made.')),
  });
  addEventListener('keydown', (event) => {
    const { isCommand, isShifted, name } = keyOf(event);
    if (!isCommand || isShifted || name !== 'p') return;
    event.preventDefault();
    open();
  });
}
