// What can be drawn in Enter. Each tool but `clue` and `region` is named after its kind of rule.

/**
 * How its cells are picked.
 * - `total`: cells, and then a number.
 * - `line`: a drag ends it.
 * - `pair`: the second cell ends it.
 * - `cells`: each cell gets it at once.
 * - `region`: it ends when it has as many cells as a row.
 * - `digits`: a cell, and then digits.
 * @typedef {'total' | 'line' | 'pair' | 'cells' | 'region' | 'digits'} Form
 */

/** @typedef {{ kind: string, title: string, form: Form, help: string }} Tool */

/** @type {Record<Form, string>} */
const HELP = {
  total: 'Drag over its cells, or tap them, and type the total.',
  line: 'Drag along it. Or tap its cells in order, and press Add.',
  pair: 'Drag from one cell to the other, or tap both. Again takes it off.',
  cells: 'Tap a cell. Again takes it off.',
  region: 'Drag over its cells, or tap them, until it has them all.',
  digits: 'Tap the cell above and to the left of the circle, type its digits, and press Add.',
};

/** @type {Record<string, [kind: string, title: string, form: Form, more?: string][]>} */
const GROUPS = {
  Areas: [
    ['cage', 'Cages', 'total'],
    ['region', 'Jigsaw regions', 'region'],
    ['extra-region', 'Extra regions', 'region', 'Add ends a smaller one.'],
    ['sum', 'Sums with repeats', 'total'],
  ],
  Lines: [
    ['thermo', 'Thermos', 'line', 'Begin at the bulb.'],
    ['arrow', 'Arrows', 'line', 'Begin at the circle.'],
    ['whisper', 'Whispers', 'line'],
    ['renban', 'Renbans', 'line'],
    ['palindrome', 'Palindromes', 'line'],
    ['between', 'Between lines', 'line'],
    ['region-sum', 'Region sums', 'line'],
    ['zipper', 'Zippers', 'line'],
    ['entropic', 'Entropic lines', 'line'],
    ['modular', 'Modular lines', 'line'],
    ['double-arrow', 'Double arrows', 'line'],
    ['slow-thermo', 'Slow thermos', 'line', 'Begin at the bulb.'],
  ],
  'Between two cells': [
    ['white-dot', 'White dots', 'pair'],
    ['black-dot', 'Black dots', 'pair'],
    ['x', 'X', 'pair'],
    ['v', 'V', 'pair'],
    ['greater-than', 'Greater than', 'pair', 'Begin at the greater.'],
  ],
  Others: [
    ['odd', 'Odd', 'cells'],
    ['even', 'Even', 'cells'],
    ['minimum', 'Minimum', 'cells'],
    ['maximum', 'Maximum', 'cells'],
    ['quadruple', 'Quadruples', 'digits'],
    ['sandwich', 'Sandwiches', 'total', 'Two cells of the row or column are enough.'],
    ['little-killer', 'Little killers', 'total', 'The first two cells from the edge are enough.'],
  ],
};

/** @type {[group: string, tools: Tool[]][]} */
export const TOOL_GROUPS = Object.entries(GROUPS).map(([group, tools]) => [
  group,
  tools.map(([kind, title, form, more = '']) => {
    return { kind, title, form, help: `${HELP[form]} ${more}`.trim() };
  }),
]);

export const TOOLS = TOOL_GROUPS.flatMap(([, tools]) => tools);

/** The rules of the whole grid that have a switch. */
export const SWITCHES = {
  diagonal: 'Both diagonals',
  'falling-diagonal': 'The diagonal ╲',
  'rising-diagonal': 'The diagonal ╱',
  windoku: 'Windoku',
  'anti-knight': 'Anti-knight',
  'anti-king': 'Anti-king',
  'disjoint-groups': 'Disjoint groups',
  'non-consecutive': 'Non-consecutive',
  'white-dot-negative': 'All white dots given',
  'black-dot-negative': 'All black dots given',
  'xv-negative': 'All Xs and Vs given',
  'no-boxes': 'No boxes',
  boxes: 'Boxes with a jigsaw',
};
