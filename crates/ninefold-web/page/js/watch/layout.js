// Where each node of the search tree goes.

/** @import { TreeNode } from '../answers.js' */

/** @typedef {{ column: number, depth: number }} Place */

/**
 * Subtrees are pushed together as closely as their outlines allow, and a parent is centred over its
 * children. The path that stands is the last child at each level, so it has free space to its right.
 * @param {TreeNode[]} nodes Parents first, and the root first of all.
 * @returns {Map<number, Place>} By id. The leftmost column is 0.
 */
export function layOut(nodes) {
  /** @type {Map<number | null, TreeNode[]>} */
  const children = Map.groupBy(nodes, (node) => node.parent);
  /** @type {Map<number, number>} */
  const offsets = new Map();

  /**
   * @param {TreeNode} node
   * @returns {[left: number, right: number][]} By level, from the node's own column.
   */
  const outline = (node) => {
    const own = children.get(node.id) ?? [];
    /** @type {[left: number, right: number][]} */
    const levels = [];
    const shifts = own.map((child) => {
      const below = outline(child);
      const needs = levels.slice(0, below.length).map(([, right], i) => right + 1 - below[i][0]);
      const shift = Math.max(0, ...needs);
      below.forEach(([left, right], i) => {
        levels[i] = [levels[i]?.[0] ?? left + shift, right + shift];
      });
      return shift;
    });
    const middle = (shifts.at(-1) ?? 0) / 2;
    own.forEach((child, i) => offsets.set(child.id, shifts[i] - middle));
    for (const level of levels) [level[0], level[1]] = [level[0] - middle, level[1] - middle];
    // The sign for freed branches hangs to the left.
    return [[node.freed ? -0.7 : 0, 0], ...levels];
  };

  const leftmost = Math.min(...outline(nodes[0]).map(([left]) => left));
  /** @type {Map<number, Place>} */
  const places = new Map();
  for (const { id, parent } of nodes) {
    const above = places.get(parent ?? -1) ?? { column: -leftmost, depth: -1 };
    places.set(id, { column: above.column + (offsets.get(id) ?? 0), depth: above.depth + 1 });
  }
  return places;
}
