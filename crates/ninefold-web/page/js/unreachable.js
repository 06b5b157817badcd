/** The engine does not answer, but may come back. */
export class Unreachable extends Error {}
