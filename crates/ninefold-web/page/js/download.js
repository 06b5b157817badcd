import { html } from './dom.js';

let href = '';

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  URL.revokeObjectURL(href);
  href = URL.createObjectURL(content);
  html('a', { href, download: name }).click();
}
