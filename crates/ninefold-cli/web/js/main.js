// Puts the page together.

import { Board } from './board/board.js';
import { EXAMPLES } from './dialogs/examples.js';
import { offerGenerating } from './dialogs/generating.js';
import { Opener } from './dialogs/opening.js';
import { offerPrinting } from './dialogs/printing.js';
import { offerSharing } from './dialogs/sharing.js';
import { byId, enable, onClick, write } from './dom.js';
import { History } from './keeping/history.js';
import { listenToKeys } from './keyboard.js';
import { messageOf, warn } from './notices.js';
import { Session, fetchShape } from './session.js';
import { cancelSlowTasks, connection } from './tasks.js';
import { offerThemes } from './theme.js';
import { EnterView } from './views/enter.js';
import { LearnView } from './views/learn.js';
import { PlayView } from './views/play.js';
import { Tabs } from './views/tabs.js';
import { WatchView } from './views/watch.js';

async function start() {
  offerThemes();
  const history = History.saved() ?? new History([EXAMPLES[0]], 0);
  const session = new Session(history, await fetchShape(history.game));
  const board = new Board(byId('board'));
  const tabs = new Tabs({
    enter: new EnterView(session, board),
    play: new PlayView(session, board),
    learn: new LearnView(session, board),
    watch: new WatchView(session, board),
  });

  function refresh() {
    write(byId('name'), session.game.name || 'Your puzzle');
    enable('undo', session.canMove(-1));
    enable('redo', session.canMove(1));
    tabs.show(tabs.name);
  }

  session.addEventListener('change', refresh);
  connection.addEventListener('back', refresh);
  onClick({
    undo: () => session.move(-1),
    redo: () => session.move(1),
    cancel: cancelSlowTasks,
    keys: () => /** @type {HTMLDialogElement} */ (byId('keys-dialog')).showModal(),
    'start-playing': () => {
      tabs.show('play');
      board.select(Math.max(session.game.givens.indexOf(0), 0));
    },
  });
  for (const closer of document.querySelectorAll('[data-closes]')) {
    closer.addEventListener('click', () => closer.closest('dialog')?.close());
  }
  listenToKeys(session, board, tabs);
  offerSharing(session);
  offerPrinting(session);
  refresh();
  const opener = new Opener(session);
  offerGenerating((game) => {
    tabs.show('play');
    opener.open(game);
  });
  await opener.start();
}

start().catch((error) => warn('start', `The page cannot start: ${messageOf(error)}.`));
