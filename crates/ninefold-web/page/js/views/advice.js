// What Play says when it is asked for a hint or for mistakes.

import { capital, quantity, techniqueTitle } from '../words.js';
import { obstacle } from './view.js';

/** @import { BrokenRule, Nudge, Lesson, Step, Unit } from '../answers.js' */
/** @import { Game } from '../game.js' */

const SHORT_TEXT = 100;

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string} text
 * @property {number} [level] Of the hint that it is.
 * @property {number[]} [mistakes]
 * @property {Unit[]} [region]
 * @property {Step} [step]
 * @property {Step[]} [path] All the steps to the next digit.
 * @property {number} [place] That of `step` among them.
 */

/**
 * @param {Lesson<unknown>} lesson
 * @param {Game} game
 * @returns {Advice}
 */
export function adviceOnMistakes({ status, mistake_details: mistakes }, game) {
  const doubt = status === 'unique' ? [] : [obstacle(status, game)];
  if (mistakes.length) {
    return {
      title: quantity(mistakes.length, 'mistake'),
      text: [...mistakes.map((mistake) => mistake.text), ...doubt].join('\n'),
      mistakes: mistakes.map((mistake) => mistake.cell),
    };
  }
  if (doubt.length) return { title: 'That cannot be told', text: doubt[0] };
  return { title: 'No mistakes', text: 'Your digits are right so far. Your notes are not judged.' };
}

/**
 * @param {BrokenRule[]} broken
 * @returns {Advice | undefined}
 */
export function adviceOnBrokenRules(broken) {
  const text = broken.map((rule) => `${capital(rule.text)}.`).join('\n');
  return broken.length ? { title: 'A rule is broken', text } : undefined;
}

/**
 * @param {Lesson<Nudge | Step>} lesson
 * @param {Game} game
 * @param {number} level
 * @returns {Advice}
 */
export function adviceOnHint(lesson, game, level) {
  const [told] = lesson.steps;
  if (lesson.mistake_details.length) return adviceOnMistakes(lesson, game);
  if (!told) return { title: 'No hint', text: obstacle(lesson.status, game) };
  if (!('region' in told)) return adviceOnStep(/** @type {Step[]} */ (lesson.steps), 0);
  const name = told.technique && techniqueTitle(told.technique);
  const title = `${name ?? 'Where to look'} (hint ${level} of 3)`;
  const text = name ? told.text.replace(`is ${told.technique}:`, `is ${name}:`) : told.text;
  return { title, text, level, region: told.region };
}

/**
 * @param {Step[]} path
 * @param {number} place
 * @returns {Advice}
 */
function adviceOnStep(path, place) {
  const step = path[place];
  const stage = path.length > 1 ? `hint 3, step ${place + 1} of ${path.length}` : 'hint 3 of 3';
  const title = `${techniqueTitle(step.technique)} (${stage})`;
  return { title, text: resultFirst(step.text), level: 3, step, path, place };
}

/**
 * A phone has room for only the start of a long reason.
 * @param {string} text
 * @returns {string}
 */
function resultFirst(text) {
  const result = text.length > SHORT_TEXT && /: (remove [^:]+\.)$/.exec(text)?.[1];
  return result ? `${capital(result)}\n${text}` : text;
}

/**
 * @param {Advice | undefined} advice
 * @returns {boolean} Whether it is drawn on the candidates, which then show.
 */
export function needsCandidates(advice) {
  return Boolean(advice?.step?.eliminations.length || advice?.step?.links.length || advice?.place);
}

/**
 * Notes and colours change no advice, a step stays while the player is carrying it out, and
 * the next on the way to the digit follows it.
 * @param {Advice} advice
 * @param {Game} before The game that it was given for.
 * @param {Game} after
 * @returns {Advice | undefined} What still holds.
 */
export function adviceAfter(advice, before, after) {
  /** @type {(game: Game) => string} */
  const position = (game) =>
    JSON.stringify([game.givens, game.forbidden, game.rules, game.entries]);
  if (position(before) !== position(after) || before.alphabet !== after.alphabet) return undefined;
  if (JSON.stringify(before.struck) === JSON.stringify(after.struck)) return advice;
  if (!advice.step) return undefined;
  const all = advice.step.eliminations;
  const left = all.filter(({ cell, digit }) => !after.struck[cell].includes(digit));
  const isOnlyObeyed =
    after.struck.flat().length - before.struck.flat().length === all.length - left.length;
  if (!isOnlyObeyed || left.length === all.length) return undefined;
  if (left.length) return { ...advice, step: { ...advice.step, eliminations: left } };
  const { path = [], place = 0 } = advice;
  return place + 1 < path.length ? adviceOnStep(path, place + 1) : undefined;
}
