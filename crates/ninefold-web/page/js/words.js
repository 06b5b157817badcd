// Numbers and names in sentences.

/**
 * @param {number} count
 * @returns {string}
 */
export function number(count) {
  return count.toLocaleString('en');
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} Such as `1 clue` or `1,000 guesses`.
 */
export function quantity(count, noun) {
  const ending = /(s|x|ch)$/.test(noun) ? 'es' : 's';
  return `${number(count)} ${noun}${count === 1 ? '' : ending}`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} name Such as `finned-x-wing`.
 * @returns {string} Such as `Finned X-Wing`.
 */
export function techniqueTitle(name) {
  const words = name
    .replaceAll('-', ' ')
    .replace(/\b(?:als|aic|bug|xyz|xy|xz|x|w)\b ?/g, (word) => word.toUpperCase().replace(' ', '-'))
    .replace('-wing', '-Wing')
    .replace('multi coloring', 'multi-coloring')
    .replace('ALS-chain', 'ALS chain')
    .replace('two string', 'two-string')
    .replace('innies outies', 'innies and outies')
    .replace('coq', 'Coq');
  return capital(words);
}

/**
 * @param {number} seconds
 * @returns {string} Such as `4:07` or `1:04:07`.
 */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  /** @type {(count: number) => string} */
  const padded = (count) => String(count).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}
