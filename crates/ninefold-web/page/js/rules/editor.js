// The controls in Enter that draw rules and switch them on.

import { button, byId, html, onClick, write } from '../dom.js';
import { quantity } from '../words.js';
import { withSwitch } from './edits.js';
import { Sketch } from './sketch.js';
import { SWITCHES, TOOLS, TOOL_GROUPS } from './tools.js';

/** @import { Board } from '../board/board.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Key } from '../input/keys.js' */
/** @import { Session } from '../session.js' */

const LARGEST_VARIANT_SIDE = 16;

export class RuleEditor {
  #session;
  #board;
  #onChange;
  /** @type {HTMLSelectElement} */
  #choice = byId('tool');
  /**
   * There is none while the tool is Clues.
   * @type {Sketch | undefined}
   */
  #sketch;
  /** The id of the game that was last on show. */
  #shown = '';

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {() => void} onChange
   */
  constructor(session, board, onChange) {
    this.#session = session;
    this.#board = board;
    this.#onChange = onChange;
    for (const [label, tools] of TOOL_GROUPS) {
      const options = tools.map(({ kind, title }) => html('option', { value: kind }, title));
      this.#choice.append(html('optgroup', { label }, ...options));
    }
    this.#choice.addEventListener('change', () => {
      this.#takeTool(this.#choice.value);
      onChange();
    });
    this.#choice.addEventListener('keyup', ({ key }) => key === 'Enter' && board.focus());
    const figures = [...'1234567890'].map((figure) => button(() => this.#type(figure), {}, figure));
    byId('total-keypad').append(...figures);
    for (const [kind, title] of Object.entries(SWITCHES)) {
      const box = html('input', { type: 'checkbox', value: kind });
      box.addEventListener('change', () => {
        const isOn = box.checked;
        const said = `${title} is ${isOn ? 'on' : 'off'}.`;
        void session
          .changeRules((shape) => withSwitch(shape, kind, isOn), said)
          .then(() => this.#showSwitches());
      });
      byId('switches').append(html('label', { class: 'check' }, box, title));
    }
    onClick({ tool: () => this.#choice.focus(), 'add-rule': () => this.#sketch?.finish() });
  }

  /** @returns {boolean} Whether a tool for rules is in hand. */
  get isDrawing() {
    return Boolean(this.#sketch);
  }

  /** @returns {Pick<Scene, 'tracer' | 'sketch'>} */
  get scene() {
    if (!this.#sketch) return {};
    const { cells, figures, tool } = this.#sketch;
    return { tracer: this.#sketch, sketch: { cells, figures, isLine: tool.form === 'line' } };
  }

  /** For when the game has changed. */
  start() {
    const { saved, shape } = this.#session;
    // A copy with new clues has its tool still in hand.
    const isAnother = saved.id !== this.#shown && !this.#session.isEditingClues;
    if (isAnother)
      this.#takeTool(shape.box[0] === 1 && shape.rules.length === 1 ? 'region' : 'clue');
    this.#shown = saved.id;
    this.#choice.hidden = byId('whole-grid').hidden = shape.side > LARGEST_VARIANT_SIDE;
    this.#showSwitches();
  }

  show() {
    const sketch = this.#sketch;
    byId('enter').dataset.form = sketch?.tool.form ?? '';
    for (const id of ['clue-keypad', 'blank']) byId(id).hidden = Boolean(sketch);
    for (const id of ['total-keypad', 'add-rule', 'tool-help']) byId(id).hidden = !sketch;
    byId('total-keypad').inert = !['total', 'digits'].includes(sketch?.tool.form ?? '');
    const picked = sketch?.cells.length ? `${quantity(sketch.cells.length, 'cell')}. ` : '';
    write(byId('tool-help'), picked + (sketch?.tool.help ?? ''));
  }

  erase() {
    this.#sketch?.erase(this.#board.selected);
  }

  /**
   * @param {Key} key
   * @returns {boolean} Whether it was for the sketch.
   */
  press({ name, figure }) {
    const sketch = this.#sketch;
    if (!sketch) return false;
    if (figure) {
      this.#type(figure);
    } else if (name === ' ') {
      sketch.press(this.#board.selected);
      sketch.release();
    } else if (name === 'Enter') {
      sketch.finish();
    } else if (name === 'Delete' || name === 'Backspace') {
      this.erase();
    } else if (name === 'Escape' && sketch.cells.length) {
      sketch.clear();
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} figure */
  #type(figure) {
    this.#sketch?.type(figure, this.#board.selected);
  }

  /** @param {string} kind */
  #takeTool(kind) {
    const tool = TOOLS.find((it) => it.kind === kind);
    this.#choice.value = kind;
    this.#sketch = tool && new Sketch(this.#session, tool, this.#onChange);
  }

  #showSwitches() {
    for (const box of byId('switches').querySelectorAll('input')) {
      box.checked = this.#session.shape.rules.some((rule) => rule.kind === box.value);
    }
  }
}
