// Making and finding elements. Text only ever goes in as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function byId(id) {
  const found = document.querySelector(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} target
 * @param {Attributes} attributes
 * @returns {T}
 */
export function set(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
  return target;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  const made = set(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const made = set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @param {() => void} action
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLButtonElement}
 */
export function button(action, attributes, ...children) {
  const made = html('button', attributes, ...children);
  made.addEventListener('click', action);
  return made;
}

/**
 * Leaves text that is the same alone, so that a screen reader does not say it again.
 * @param {Element} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  set(byId(id), { 'aria-disabled': String(!isEnabled) });
}

/** @param {Record<string, (event: MouseEvent) => unknown>} actions By the id of their buttons. */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    const target = byId(id);
    target.addEventListener('click', (event) => {
      if (target.getAttribute('aria-disabled') !== 'true') action(event);
    });
  }
}
