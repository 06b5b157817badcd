// The page's only way to the rules of Sudoku.

import { emptyGame, hasAny, sideOf } from './game.js';
import { send } from './host.js';
import { cellNamed, fromLine } from './notation.js';

/** @import { Game } from './game.js' */
/** @import * as Answer from './answers.js' */

/** The most of a file that the engine takes. */
const MOST_BYTES = 8 << 20;

const CELL_KEYS = new Set(
  'cell cells peers conflicts suspects suspect_marks core undecided'.split(' '),
);
const GRID_KEYS = new Set(['solution', 'grid']);
const BOX_KEYS = new Set(['box', 'likelier_box']);

export class TooLarge extends Error {
  constructor() {
    super(`is larger than the ${MOST_BYTES >> 20} MB that the page takes`);
  }
}

/**
 * The engine writes a box as "2x3", and the page holds it as its rows and columns.
 * @type {(key: string, value: unknown) => unknown}
 */
const boxes = (key, value) =>
  BOX_KEYS.has(key) && typeof value === 'string' ? value.split('x').map(Number) : value;

/**
 * @param {Game & { marks: number[][] }} sent A game as the engine writes it.
 * @returns {Game}
 */
function gameOf({ marks, ...game }) {
  const showsCandidates = hasAny(marks) && !hasAny(game.forbidden);
  return { ...emptyGame(game.box), ...game, showsCandidates };
}

/**
 * @param {string} text
 * @returns {Answer.PuzzleList & { launch: string }}
 */
function puzzleListOf(text) {
  const list = JSON.parse(text, boxes);
  return { ...list, puzzles: list.puzzles.map(gameOf) };
}

/**
 * @template T
 * @param {string} call
 * @param {Game} game
 * @param {object} options
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function ask(call, game, options, signal) {
  const request = { game: { ...game, box: game.box.join('x') }, ...options };
  const text = await send(call, JSON.stringify(request), signal);
  /** @type {(value: unknown) => unknown} */
  const places = (value) => {
    if (Array.isArray(value)) return value.map(places);
    return typeof value === 'string' ? cellNamed(value, sideOf(game)) : value;
  };
  return JSON.parse(text, (key, value) => {
    if (GRID_KEYS.has(key) && value) return fromLine(value);
    return CELL_KEYS.has(key) ? places(value) : boxes(key, value);
  });
}

/** @type {(game: Game, signal?: AbortSignal) => Promise<Answer.Layout>} */
export const shape = (game, signal) => ask('shape', game, {}, signal);

/** @type {(game: Game, signal: AbortSignal, candidates?: boolean) => Promise<Answer.Diagnosis>} */
export const check = (game, signal, candidates) => ask('check', game, { candidates }, signal);

/** @type {(game: Game, skip: number, signal: AbortSignal) => Promise<Answer.Solved>} */
export const solve = (game, skip, signal) => ask('solve', game, { skip }, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<Answer.Rated>} */
export const rate = (game, signal) => ask('rate', game, {}, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<Answer.Progress>} */
export const progress = (game, signal) => ask('progress', game, {}, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<Answer.Lesson<never>>} */
export const mistakes = (game, signal) => ask('mistakes', game, {}, signal);

/** @type {(game: Game, level: number, signal: AbortSignal) => Promise<Answer.Lesson<Answer.Nudge | Answer.Step>>} */
export const hint = (game, level, signal) => ask('hint', game, { level }, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<Answer.Lesson<Answer.Step>>} */
export const explain = (game, signal) => ask('explain', game, {}, signal);

/**
 * The frame after event `number`, or the nearest that a moment's work reaches.
 * @type {(game: Game, plan: Answer.Plan, number: number, signal: AbortSignal) => Promise<Answer.Frame>}
 */
export const frame = (game, plan, number, signal) =>
  ask('frame', game, { ...plan, number }, signal);

/** @type {(game: Game, plan: Answer.Plan, signal: AbortSignal) => Promise<{ methods: Record<string, Answer.Run> }>} */
export const compare = (game, plan, signal) => ask('compare', game, plan, signal);

/** @type {(game: Game, format: string, signal: AbortSignal) => Promise<{ text: string, losses: string[] }>} */
export const convert = (game, format, signal) =>
  ask('convert', game, { format, candidates: game.showsCandidates }, signal);

/**
 * The PDF is in Base64.
 * @type {(game: Game, paper: string, solutions: boolean, signal: AbortSignal) => Promise<{ pdf: string, notes: string[] }>}
 */
export const print = (game, paper, solutions, signal) =>
  ask('print', game, { paper, solutions }, signal);

/** @type {(game: Game, variants: string[], signal: AbortSignal) => Promise<Record<'difficulties' | 'techniques' | 'variants', string[]>>} */
export const choices = (game, variants, signal) => ask('choices', game, { variants }, signal);

/**
 * A puzzle with the name, box and alphabet of `game`.
 * @type {(game: Game, wish: { seed: number, difficulty?: string, technique?: string, variants?: string[] }, signal: AbortSignal) => Promise<Game>}
 */
export const generate = async (game, wish, signal) =>
  gameOf(await ask('generate', game, wish, signal));

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<Answer.PuzzleList>}
 */
export async function read(file, signal) {
  const isCut = file.size > MOST_BYTES;
  // A workbook has its index at the end, so its start alone would seem damaged.
  if (isCut && (await file.slice(0, 2).text()) === 'PK') throw new TooLarge();
  const list = puzzleListOf(
    await send('read', await file.slice(0, MOST_BYTES).arrayBuffer(), signal),
  );
  if (!isCut || list.more) return list;
  if (!list.puzzles.length) throw new TooLarge();
  // The cut spoils the last record, and a gzip file's end.
  const whole = list.puzzles.slice(0, Math.max(list.puzzles.length - 1, 1));
  const faults = list.faults.slice(0, whole[whole.length - 1].number - whole.length);
  return { puzzles: whole, faults, more: true };
}

/**
 * @param {Uint8Array<ArrayBuffer>} rgb
 * @param {number} width
 * @param {number[][] | undefined} corners
 * @param {AbortSignal} signal
 * @returns {Promise<{ puzzles: Answer.Scanned[], fault: string | null }>}
 */
export async function scan(rgb, width, corners, signal) {
  const request = new Blob([JSON.stringify({ width, corners }), '\n', rgb]);
  const { puzzles, fault } = JSON.parse(
    await send('scan', await request.arrayBuffer(), signal),
    boxes,
  );
  /** @type {(sent: Answer.Scanned & { game: { marks: number[][], doubtful?: string[] } }) => Answer.Scanned} */
  const scanned = ({ game: { doubtful = [], ...game }, ...rest }) => {
    return {
      ...rest,
      game: gameOf(game),
      doubtful: doubtful.map((it) => cellNamed(it, sideOf(game))),
    };
  };
  return { puzzles: puzzles.map(scanned), fault };
}

/** @returns {Promise<Answer.PuzzleList & { launch: string }>} The input of `ninefold gui`. */
export async function input() {
  return puzzleListOf(await send('input', '{}'));
}

/** @returns {Promise<boolean>} */
export function isReachable() {
  return input().then(Boolean, () => false);
}
