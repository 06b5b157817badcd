// How cells and grids are written. Inside the page, a cell is its place in reading order, and a
// grid is a list of digits with 0 for blank.

/**
 * @param {number} cell
 * @param {number} side
 * @returns {[row: number, column: number]} From 0.
 */
export function placeOf(cell, side) {
  return [Math.floor(cell / side), cell % side];
}

/**
 * @param {number} cell
 * @param {number} side
 * @returns {string} Such as `r1c3`.
 */
export function cellName(cell, side) {
  const [row, column] = placeOf(cell, side);
  return `r${row + 1}c${column + 1}`;
}

/**
 * @param {string} name
 * @param {number} side
 * @returns {number}
 */
export function cellNamed(name, side) {
  const [row, column] = name.slice(1).split('c').map(Number);
  return (row - 1) * side + column - 1;
}

/**
 * @param {readonly number[]} digits
 * @returns {string} The plain line.
 */
export function toLine(digits) {
  return digits.map((digit) => (digit ? digit.toString(36).toUpperCase() : '.')).join('');
}

/**
 * @param {string} line
 * @returns {number[]} With NaN for a character that is no digit.
 */
export function fromLine(line) {
  return Array.from(line, (symbol) => (symbol === '.' ? 0 : parseInt(symbol, 36)));
}
