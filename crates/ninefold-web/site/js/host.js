// The static site's page/js/host.js: the engine is WebAssembly, in workers.

import documentsUrl from 'wasm/documents_bg.wasm?url';
import engineUrl from 'wasm/engine_bg.wasm?url';
import { Pool } from './pool.js';

export { keepOffline } from './offline.js';

export const IS_PUBLIC = true;

/** As many as the server runs at once. */
const MOST_AT_ONCE = 8;

const engine = new Pool('engine', engineUrl, MOST_AT_ONCE);
/** A search's bookmarks are in its worker's memory, so every frame goes to the same one. */
const replays = new Pool('engine', engineUrl, 1);
const documents = new Pool('documents', documentsUrl, 2);

/**
 * @param {string} call
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export function send(call, body, signal) {
  const isRare = call === 'print' || (typeof body !== 'string' && !isPlainText(body));
  return (isRare ? documents : call === 'frame' ? replays : engine).send(call, body, signal);
}

/**
 * @param {ArrayBuffer} file
 * @returns {boolean} Whether it is UTF-8 with no byte order mark, and no zip archive.
 */
function isPlainText(file) {
  return !/^(\uFEFF|PK)|\uFFFD/.test(new TextDecoder('utf-8', { ignoreBOM: true }).decode(file));
}
