// What a key means, on any layout.

/**
 * @typedef {object} Key
 * @property {string} name As `KeyboardEvent.key`, with letters in lower case and in Latin.
 * @property {string} figure From 0 to 9, or empty if it is no key of a figure.
 * @property {boolean} isShifted
 * @property {boolean} isCommand Ctrl or ⌘ is down, and not as a part of AltGr.
 * @property {boolean} isAlt
 * @property {number} time
 */

/** @type {Record<string, [down: number, across: number]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Shortcuts that some layouts have on the keys of the figures. */
const SIGNS = ['[', ']', '?'];

/** @type {Record<string, string>} */
const PUNCTUATION = { BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.' };

/**
 * @param {KeyboardEvent} event
 * @returns {Key}
 */
export function keyOf(event) {
  const { key, code } = event;
  const isAlt = event.altKey || event.getModifierState('AltGraph');
  const isCommand = (event.ctrlKey || event.metaKey) && !isAlt;
  const [, pad, place = ''] = /^(?:Digit|(Numpad))(\d)$/.exec(code) ?? [];
  // With Num Lock on, Shift makes the number pad send its arrows, and Windows hides the Shift.
  const isShiftedPad = Boolean(pad) && key !== place && event.getModifierState('NumLock');
  // The top row goes by place, since Shift and some layouts put other signs there.
  const isFigure = pad ? key === place || isShiftedPad : place && !isAlt && !SIGNS.includes(key);
  const figure = isFigure ? place : /^\d$/.test(key) ? key : '';
  const isShifted = event.shiftKey || isShiftedPad;
  return { name: nameOf(event), figure, isShifted, isCommand, isAlt, time: event.timeStamp };
}

/**
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key = '', code }) {
  if (code === 'NumpadDecimal' && key === ',') return '.';
  if (key.length > 1) return key;
  const isOtherScript = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const byPlace = /^Key([A-Z])$/.exec(code)?.[1] ?? PUNCTUATION[code];
  return ((isOtherScript && byPlace) || key).toLowerCase();
}
