// Whether this browser has what the page needs.

/** The newest of each kind that the page uses. */
const NEEDS = {
  popovers: () => 'popover' in HTMLElement.prototype,
  'light-dark() in CSS': () => CSS.supports('color', 'light-dark(red, red)'),
  'Array.with': () => 'with' in Array.prototype,
};

/** @throws {Error} With what it lacks. */
export function checkBrowser() {
  const lacking = Object.entries(NEEDS).flatMap(([name, isMet]) => (isMet() ? [] : [name]));
  if (lacking.length) throw lacks(lacking.join(' and '));
}

/**
 * @param {string} what
 * @returns {Error}
 */
export function lacks(what) {
  return new Error(`this browser lacks ${what}. Use one from mid-2024 or later`);
}
