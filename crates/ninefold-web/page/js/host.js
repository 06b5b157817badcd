// What depends on who serves the page. This is for `ninefold gui`, and the static site's build puts
// site/js/host.js in its place.

import { Unreachable } from './unreachable.js';

/** Whether a link to this page opens on other people's devices. */
export const IS_PUBLIC = false;

/**
 * @param {string} call
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(call, body, signal) {
  const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
  const request = { method: 'POST', headers: { 'Content-Type': type }, body, signal };
  let response, text;
  try {
    response = await fetch(`api/${call}`, request);
    text = await response.text();
  } catch {
    throw new Unreachable('the server has stopped');
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(text);
  return text;
}

/** The command has the page's files, so the browser need not keep them. */
export function keepOffline() {}
