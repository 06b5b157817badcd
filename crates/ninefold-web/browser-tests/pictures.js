// Pictures that were made from what `print` draws.

import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** Of `PUZZLE`. */
export const PHOTO = read('../../../docs/images/photo.jpg');
/** The same puzzle, with a 2 printed over the 3 in r1c2. */
export const SMUDGED = read('pictures/smudged.png');
export const TWO = read('pictures/two.png');
