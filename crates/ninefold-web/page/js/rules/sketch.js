// The rule that is being drawn: the cells picked so far, and the figures typed.

import { placeOf } from '../notation.js';
import { toast } from '../notices.js';
import { quantity } from '../words.js';
import { withDrawn, withErased } from './edits.js';

/** @import { Tracer } from '../board/selection.js' */
/** @import { Session } from '../session.js' */
/** @import { Tool } from './tools.js' */

const QUADRUPLE = 4;

/** @implements {Tracer} */
export class Sketch {
  /** @type {number[]} */
  cells = [];
  figures = '';
  #session;
  #onChange;
  /**
   * The press that is under way.
   * @type {{ first: number, wasPicked: boolean, hasMoved: boolean } | undefined}
   */
  #stroke;

  /**
   * @param {Session} session
   * @param {Tool} tool
   * @param {() => void} onChange
   */
  constructor(session, tool, onChange) {
    this.#session = session;
    this.tool = tool;
    this.#onChange = onChange;
  }

  /** @param {number} cell */
  press(cell) {
    if (this.figures) this.finish();
    if (this.tool.form === 'digits') this.cells = [];
    this.#stroke = { first: cell, wasPicked: this.cells.includes(cell), hasMoved: false };
    this.#pick(cell);
    this.#onChange();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  drag(from, to) {
    if (!this.#stroke || this.tool.form === 'digits') return;
    this.#stroke.hasMoved = true;
    for (const cell of cellsOnTheWay(from, to, this.#session.shape.side)) {
      if (this.tool.form !== 'line') this.#pick(cell);
      else if (cell === this.cells.at(-2)) this.cells.pop();
      else this.cells.push(cell);
    }
    this.#onChange();
  }

  /** @param {boolean} [mayGoOn] Whether more of the same line may follow, as with the keyboard. */
  release(mayGoOn = false) {
    if (!this.#stroke) return;
    const { first, wasPicked, hasMoved } = this.#stroke;
    this.#stroke = undefined;
    if (wasPicked && !hasMoved) this.cells = this.cells.filter((cell) => cell !== first);
    const { length } = this.cells;
    const isWhole = {
      line: hasMoved && length > 1 && !mayGoOn,
      pair: length > 1,
      cells: length > 0,
      region: length === this.#session.shape.side,
      total: false,
      digits: false,
    };
    if (isWhole[this.tool.form]) this.finish();
    else this.#onChange();
  }

  /**
   * A total ends by itself once another figure would make it too large.
   * @param {string} figure
   * @param {number} cursor It stands for the cells, if none is picked.
   */
  type(figure, cursor) {
    const { form, kind } = this.tool;
    if (form !== 'total' && form !== 'digits') return;
    if (!this.cells.length) this.cells = [cursor];
    const { side, rules } = this.#session.shape;
    this.figures = form === 'digits' ? `${this.figures} ${figure}`.trim() : this.figures + figure;
    const own = rules.find((rule) => rule.kind === kind && rule.cells.includes(this.cells[0]));
    const picked = own && this.cells.length === 1 ? own.cells.length : this.cells.length;
    const count = ['cage', 'sum'].includes(kind) ? picked : side;
    const most = count * side - (kind === 'cage' ? (count * (count - 1)) / 2 : 0);
    const isWhole =
      form === 'digits'
        ? this.figures.split(' ').length === QUADRUPLE
        : Number(this.figures) * 10 > most || this.figures === '0';
    if (isWhole) this.finish();
    else this.#onChange();
  }

  finish() {
    const { tool, cells, figures } = this;
    const { side } = this.#session.shape;
    if (!cells.length) return toast(tool.help);
    if (tool.kind === 'region' && cells.length !== side) {
      return toast(`A region has ${side} cells, and this has ${cells.length}.`);
    }
    this.clear();
    const said = `${tool.title}: ${quantity(cells.length, 'cell')}${figures && `, ${figures}`}.`;
    this.#session.changeRules((shape) => withDrawn(shape, tool, cells, figures), said);
  }

  /** @param {number} cursor */
  erase(cursor) {
    const cells = this.cells.length ? this.cells : [cursor];
    if (this.figures) {
      this.figures = this.figures.slice(0, -1).trim();
      this.#onChange();
      return;
    }
    this.clear();
    // Several cells are a sketch that went wrong, which must not cost the rules under it.
    if (cells.length > 1) return;
    this.#session.changeRules((shape) => withErased(shape, this.tool, cells), 'Erased.');
  }

  clear() {
    [this.cells, this.figures] = [[], ''];
    this.#onChange();
  }

  /** @param {number} cell */
  #pick(cell) {
    const isFull = this.tool.form === 'pair' && this.cells.length > 1;
    if (!isFull && !this.cells.includes(cell)) this.cells.push(cell);
  }
}

/**
 * A quick finger is seen in only some of the cells that it crosses.
 * @param {number} from
 * @param {number} to
 * @param {number} side
 * @returns {number[]} Those after `from`.
 */
function cellsOnTheWay(from, to, side) {
  const [start, end] = [placeOf(from, side), placeOf(to, side)];
  const [down, across] = [0, 1].map((axis) => Math.abs(end[axis] - start[axis]));
  const steps = !down || !across || down === across ? Math.max(down, across) : 1;
  return Array.from({ length: steps }, (_, step) => from + ((to - from) / steps) * (step + 1));
}
