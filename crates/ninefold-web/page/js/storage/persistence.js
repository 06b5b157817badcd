// A browser may clear a site's storage when it is short of room, unless it agrees not to.

import { isBegun } from '../game.js';

/** @import { Session } from '../session.js' */

/**
 * Some browsers put the question to the user, so it waits until there is work to lose.
 * @param {Session} session
 */
export function askToPersist(session) {
  session.addEventListener('change', function ask() {
    if (!isBegun(session.game)) return;
    session.removeEventListener('change', ask);
    // A refusal changes nothing: the work is saved all the same.
    navigator.storage?.persist?.().catch(() => {});
  });
}
