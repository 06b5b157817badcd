// What the engine answers. It is the command line's JSON, with cells as places in reading order,
// grids as lists of digits, and boxes as their rows and columns.

/** @import { Game } from './game.js' */

/** @typedef {'unique' | 'solved' | 'multiple' | 'none' | 'invalid' | 'unknown'} Status */
/** @typedef {{ cell: number, digit: number }} Candidate */
/** @typedef {{ kind: string, number: number }} Unit */
/** @typedef {{ role: string }} Role */

/**
 * @typedef {object} Shape
 * @property {Game['box']} box
 * @property {number} side
 * @property {string[]} symbols By digit, from 1.
 * @property {(Unit & { cells: number[] })[]} units
 * @property {{ ends: number[][], thick: boolean }[]} lines Their ends are x and y, in cells.
 * @property {Set<number>[]} peers By cell.
 * @property {Rule[]} rules
 * @property {string[]} sentences The rules, for a player.
 * @property {Drawing} [drawing]
 */

/** @typedef {{ kind: string, text: string, label: string, cells: number[] }} Rule */
/** @typedef {{ rule: string, cells: number[], text: string }} BrokenRule */

/**
 * A shape as the engine sends it. Only a variant has peers and rules.
 * @typedef {Omit<Shape, 'peers' | 'rules' | 'sentences'> & { peers?: number[][] }} Layout
 */

/**
 * Lengths are in cells.
 * @typedef {object} Drawing
 * @property {Figure[]} under It goes under the lines between the cells.
 * @property {Figure[]} over
 * @property {number} margin How far it reaches beyond the grid.
 * @property {[top: number, edge: number] | null} inset The room that cages take from pencil marks.
 */

/**
 * @typedef {{ ink: string } & (
 *   | { kind: 'line', path: string, width: number, dash: number | null }
 *   | { kind: 'area', path: string }
 *   | { kind: 'text', centre: number[], size: number, text: string }
 * )} Figure
 */

/**
 * @typedef {object} PuzzleList
 * @property {(Game & { number: number, doubtful?: string[] })[]} puzzles Each with its place among the records, from 1.
 * @property {string[]} faults About the records that are no puzzle.
 * @property {boolean} more Whether there are records beyond these.
 */

/**
 * A puzzle from a picture.
 * @typedef {object} Scanned
 * @property {Game} game
 * @property {number[]} doubtful
 * @property {number[][]} corners Their x and y in the picture.
 * @property {string} picture The grid, straightened: red, green and blue for each pixel, in Base64.
 */

/**
 * @typedef {object} Fix
 * @property {'add' | 'change' | 'move' | 'remove' | 'total'} kind
 * @property {number} cell
 * @property {number | null} digit
 * @property {Candidate | null} erase The clue that it takes away first.
 * @property {string} [rule] The rule that gets another total.
 * @property {number} [total]
 * @property {string} text
 */

/**
 * @typedef {object} Diagnosis
 * @property {Status} status
 * @property {number} count
 * @property {boolean} exact
 * @property {boolean} complete
 * @property {number[][]} [candidates] By cell, if they were asked for.
 * @property {number[][] | null} [candidate_counts] The solutions that have each of those.
 * @property {number[][]} conflicts
 * @property {Game['box']} [likelier_box] If the boxes seem to be the other way round.
 * @property {number[]} suspects
 * @property {number[]} suspect_marks
 * @property {number[]} core
 * @property {number[]} undecided
 * @property {Fix[]} fixes
 * @property {Fix[]} removals
 * @property {Fix | null} likeliest
 * @property {BrokenRule[]} [broken_rules]
 * @property {string[]} [suspect_rules]
 * @property {string[]} [core_rules]
 * @property {{ sum: number, expected: number } | null} [cage_totals] If they do not add up.
 */

/** @typedef {{ status: Status, solution: number[] | null }} Solved */
/** @typedef {{ rating: number | null, difficulty: string | null, technique: string | null }} Rated */

/**
 * @typedef {object} Progress
 * @property {number[][]} marks
 * @property {number[][]} conflicts
 * @property {boolean} solved
 * @property {BrokenRule[]} [broken_rules]
 * @property {{ cells: number[], total: number, combinations: number[][] }[]} [cages]
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} text
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {(Unit & Role)[]} units
 * @property {({ cell: number } & Role)[]} cells
 * @property {(Candidate & Role)[]} candidates
 * @property {{ from: Candidate, to: Candidate, strong: boolean }[]} links
 * @property {number[]} [needs] In a lesson, the places of the earlier steps that it rests on.
 * @property {boolean} [key] In a lesson, whether it is more than a single.
 */

/** @typedef {{ region: Unit[], technique?: string, text: string }} Nudge */

/**
 * @template T
 * @typedef {object} Lesson
 * @property {Status} status
 * @property {{ cell: number, text: string }[]} mistake_details
 * @property {T[]} steps
 * @property {boolean} solved
 * @property {Record<string, number>} [tally]
 */

/**
 * @typedef {object} Stats
 * @property {number} logic_steps
 * @property {number} guesses
 * @property {number} backtracks
 * @property {number} restarts
 * @property {number} max_depth
 * @property {number} peak_nodes
 */

/**
 * A guess, or the root.
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {number | null} parent
 * @property {Candidate | null} guess
 * @property {number} number The event after which the board is this node's own.
 * @property {number} logic_steps The logical steps that followed the guess.
 * @property {number} freed The guesses below it that are no longer kept.
 * @property {boolean} dead_end
 * @property {number | null} fade For a guess that was taken back, how near it is to being freed: 0 to 1.
 */

/**
 * A search as it stands after some event.
 * @typedef {object} Frame
 * @property {number} number
 * @property {{ event: string, cell: number | null, depth: number, text: string, step?: Step } | null} event
 * @property {Status | null} status Once it has ended.
 * @property {Stats} stats
 * @property {number[]} grid
 * @property {number[][] | null} marks
 * @property {TreeNode[]} nodes In the order of their making.
 */

/** @typedef {{ method: string, logic: string, seed: number }} Plan */
/** @typedef {{ status: Status, stats: Stats, seconds: number, limit: string | null }} Run */

export {};
