// Puts the page together.

import { Board } from './board/board.js';
import { checkBrowser } from './browser.js';
import { showDialog, wireDialogs } from './dialog.js';
import { EXAMPLES } from './dialogs/examples.js';
import { offerGenerating } from './dialogs/generating.js';
import { offerMyPuzzles } from './dialogs/my-puzzles.js';
import { Opener } from './dialogs/opening.js';
import { offerPrinting } from './dialogs/printing.js';
import { offerSharing } from './dialogs/sharing.js';
import { byId, enable, onClick, write } from './dom.js';
import { keepOffline } from './host.js';
import { ignoreStraySecondClicks } from './input/double-click.js';
import { listenToKeys } from './input/keyboard.js';
import { messageOf, warn } from './notices.js';
import { Review } from './picture/review.js';
import { stateRules } from './rules/statement.js';
import { Session } from './session.js';
import { fetchShape } from './shapes.js';
import { myPuzzles } from './storage/my-puzzles.js';
import { unpack } from './storage/packing.js';
import { askToPersist } from './storage/persistence.js';
import { SavedGame } from './storage/saved-game.js';
import { migrate } from './storage/version-1.js';
import { cancelSlowTasks } from './tasks.js';
import { offerThemes } from './theme.js';
import { Unreachable } from './unreachable.js';
import { EnterView } from './views/enter.js';
import { LearnView } from './views/learn.js';
import { PlayView } from './views/play.js';
import { Tabs } from './views/tabs.js';
import { WatchView } from './views/watch.js';

/** @returns {Promise<SavedGame>} */
async function firstGame() {
  const [migrated, all] = [await migrate(), myPuzzles()];
  const own = all.find((saved) => saved.id === history.state?.game);
  return migrated ?? own ?? all[0] ?? new SavedGame(unpack(EXAMPLES[0]));
}

/** @returns {Promise<Session>} */
async function firstSession() {
  let saved = await firstGame();
  // An imported game may have rules that the engine refuses.
  const shape = await fetchShape(saved.game).catch((error) => {
    if (error instanceof Unreachable || !saved.game.rules.length) throw error;
    warn('opening', `Your last puzzle cannot be opened: ${messageOf(error)}.`);
    saved = new SavedGame(unpack(EXAMPLES[0]));
    return fetchShape(saved.game);
  });
  return new Session(saved, shape);
}

async function start() {
  byId('too-old').remove();
  checkBrowser();
  offerThemes();
  const session = await firstSession();
  const board = new Board(byId('board'));
  const review = new Review(session, board);
  const tabs = new Tabs({
    enter: new EnterView(session, board, review),
    play: new PlayView(session, board),
    learn: new LearnView(session, board),
    watch: new WatchView(session, board),
  });

  function refresh() {
    write(byId('name'), session.game.name || 'Your puzzle');
    stateRules(session);
    enable('undo', session.canMove(-1));
    enable('redo', session.canMove(1));
    tabs.refresh();
  }

  session.addEventListener('change', refresh);
  board.onSelect = () => tabs.current.select?.();
  onClick({
    undo: () => session.move(-1),
    redo: () => session.move(1),
    cancel: cancelSlowTasks,
    keys: () => showDialog('keys-dialog'),
    'start-playing': () => {
      tabs.show('play');
      board.selection.select(Math.max(session.game.givens.indexOf(0), 0));
    },
  });
  wireDialogs();
  ignoreStraySecondClicks();
  listenToKeys(session, board, tabs);
  askToPersist(session);
  offerSharing(session);
  offerPrinting(session);
  const importFile = offerMyPuzzles(session, (view) => tabs.show(view));
  refresh();
  byId('starting').hidden = true;
  const opener = new Opener(session, (view) => tabs.show(view), importFile, review);
  offerGenerating((game) => opener.open(game, 'play'));
  await opener.start();
  keepOffline();
}

start().catch((error) => {
  byId('starting').hidden = false;
  write(byId('starting'), `The page cannot start: ${messageOf(error)}.`);
});
