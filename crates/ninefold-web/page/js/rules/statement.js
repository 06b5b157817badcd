// A variant's rules in words, in each view that has a place for them.

import { button, html } from '../dom.js';
import { NO_REMARKS, hasRemarks } from '../game.js';

/** @import { Session } from '../session.js' */

/** @param {Session} session */
export function stateRules(session) {
  const { game, shape } = session;
  const drop = () =>
    session.changeClues({ ...session.game, ...NO_REMARKS }, 'Only the listed rules count now.');
  for (const card of document.querySelectorAll('.rules')) {
    const parts = [
      html('h3', {}, 'Rules'),
      html('ul', {}, ...shape.sentences.map((sentence) => html('li', {}, sentence))),
      game.rules_text &&
        html('p', { class: 'muted' }, 'The setter’s words, which are not interpreted:'),
      game.rules_text && html('p', { class: 'prose' }, game.rules_text),
      game.unread_drawings &&
        html('p', { class: 'muted' }, 'The file has drawings that were not read as rules.'),
      hasRemarks(game) &&
        card.closest('#enter') &&
        button(drop, {}, 'Go by the listed rules alone'),
    ];
    card.replaceChildren(...parts.flatMap((part) => part || []));
    card.toggleAttribute('hidden', !shape.sentences.length && !hasRemarks(game));
  }
}
