// The search tree. Nodes glide to their places; a freed one folds into its parent.

import { byId, set, svg } from '../dom.js';
import { Glyph, RADIUS } from './glyph.js';
import { layOut } from './layout.js';

/** @import { Frame, Shape, TreeNode } from '../answers.js' */

const MARGIN = 2 * RADIUS + 4;
const LABEL_WIDTH = 110;
const COLUMN = { least: 2 * RADIUS + 3, most: 56 };
const ROW = { least: 2 * RADIUS + 8, most: 60 };
const GLIDE_MILLISECONDS = 70;

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

export class Tree {
  #frame = byId('tree-frame');
  #drawing = byId('tree');
  #edges = svg('g');
  #nodes = svg('g');
  /**
   * Parents come first.
   * @type {Map<number, Glyph>}
   */
  #glyphs = new Map();
  /** @type {Set<Glyph>} */
  #leaving = new Set();
  #animation = 0;
  #onPick;

  /** @param {(node: TreeNode) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#drawing.append(this.#edges, this.#nodes);
  }

  clear() {
    for (const glyph of [...this.#glyphs.values(), ...this.#leaving]) glyph.remove();
    this.#glyphs.clear();
    this.#leaving.clear();
  }

  /**
   * @param {Frame} frame
   * @param {Shape} shape
   * @param {{ picked?: number, glides: boolean }} options
   */
  show({ nodes, stats, status }, shape, { picked, glides }) {
    const current = nodes.findLast((node) => node.fade === null) ?? nodes[0];
    const pointOf = this.#fit(nodes, stats.max_depth);
    const former = this.#glyphs;
    this.#glyphs = new Map();
    for (const node of nodes) {
      const glyph = former.get(node.id) ?? this.#make(node);
      this.#glyphs.set(node.id, glyph);
      const classes = [
        ...(node === current ? ['current'] : []),
        ...(node.id === picked ? ['picked'] : []),
        ...(status === 'solved' && node.fade === null ? ['solution'] : []),
      ];
      glyph.describe(node, shape, classes);
      glyph.goal = { ...pointOf(node.id), opacity: node.fade === null ? 1 : 0.9 - 0.6 * node.fade };
      set(glyph.element, { tabindex: node.id === (picked ?? current.id) ? 0 : -1 });
    }
    for (const [id, glyph] of former) {
      if (this.#glyphs.has(id)) continue;
      glyph.goal = { ...(glyph.parent ?? glyph).goal, opacity: 0 };
      glyph.element.setAttribute('aria-hidden', 'true');
      set(glyph.element, { tabindex: -1 });
      this.#leaving.add(glyph);
    }
    if (picked === undefined) this.#keepInSight(pointOf(current.id));
    cancelAnimationFrame(this.#animation);
    const isStill = !glides || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#animate(isStill ? -Infinity : performance.now());
  }

  /**
   * Sizes the drawing to its frame, or larger if the nodes would touch.
   * @param {TreeNode[]} nodes
   * @param {number} deepest
   * @returns {(id: number) => { x: number, y: number }}
   */
  #fit(nodes, deepest) {
    const places = layOut(nodes);
    const columns = Math.max(...Array.from(places.values(), (place) => place.column));
    /** @type {(room: number, count: number, bounds: typeof ROW) => number} */
    const pitch = (room, count, { least, most }) =>
      Math.max(least, Math.min(most, room / Math.max(count, 1)));
    const room = this.#frame.clientWidth - MARGIN - LABEL_WIDTH;
    const across = pitch(room, columns, COLUMN);
    const down = pitch(this.#frame.clientHeight - 2 * MARGIN - 4, deepest, ROW);
    const left = MARGIN + Math.max(0, (room - columns * across) / 2);
    const width = Math.floor(left + columns * across + LABEL_WIDTH);
    set(this.#drawing, { width, height: Math.floor(deepest * down + 2 * MARGIN) });
    return (id) => {
      const { column = 0, depth = 0 } = places.get(id) ?? {};
      return { x: left + column * across, y: MARGIN + depth * down };
    };
  }

  /** @param {{ x: number, y: number }} point */
  #keepInSight({ x, y }) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#frame;
    const left = Math.min(Math.max(scrollLeft, x + LABEL_WIDTH - clientWidth), x - MARGIN);
    const top = Math.min(Math.max(scrollTop, y + 2 * MARGIN - clientHeight), y - 2 * MARGIN);
    this.#frame.scrollTo(left, top);
  }

  /**
   * @param {TreeNode} node
   * @returns {Glyph}
   */
  #make(node) {
    const glyph = new Glyph(node, this.#glyphs.get(node.parent ?? -1));
    glyph.element.addEventListener('pointerdown', () => this.#onPick(glyph.node));
    glyph.element.addEventListener('click', ({ detail }) => detail || this.#onPick(glyph.node));
    glyph.element.addEventListener('keydown', (event) => this.#onKey(event, glyph));
    this.#edges.append(glyph.edge);
    this.#nodes.append(glyph.element);
    return glyph;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Glyph} glyph
   */
  #onKey(event, glyph) {
    const glyphs = [...this.#glyphs.values()];
    if (event.key in ARROWS) glyphs[glyphs.indexOf(glyph) + ARROWS[event.key]]?.element.focus();
    else if (event.key === 'Enter' || event.key === ' ') this.#onPick(glyph.node);
    else return;
    event.preventDefault();
  }

  /** @param {number} then */
  #animate(then) {
    const now = performance.now();
    const share = 1 - Math.exp((then - now) / GLIDE_MILLISECONDS);
    let isMoving = false;
    for (const glyph of this.#glyphs.values()) isMoving = glyph.glide(share) || isMoving;
    for (const glyph of this.#leaving) {
      if (glyph.glide(share)) continue;
      glyph.remove();
      this.#leaving.delete(glyph);
    }
    if (!isMoving && !this.#leaving.size) return;
    this.#animation = requestAnimationFrame(() => this.#animate(now));
  }
}
