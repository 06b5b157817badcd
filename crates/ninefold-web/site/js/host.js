// The static site's page/js/host.js: the engine is WebAssembly, in workers.

import basicUrl from 'wasm/basic_bg.wasm?url';
import documentsUrl from 'wasm/documents_bg.wasm?url';
import picturesUrl from 'wasm/pictures_bg.wasm?url';
import teachingUrl from 'wasm/teaching_bg.wasm?url';
import { partOf } from './parts.js';
import { Pool } from './pool.js';

export { keepOffline } from './offline.js';

export const IS_PUBLIC = true;

const POOLS = {
  basic: new Pool('basic', basicUrl, 6),
  teaching: new Pool('teaching', teachingUrl, 6),
  documents: new Pool('documents', documentsUrl, 2),
  pictures: new Pool('pictures', picturesUrl, 2),
};
/** A search's bookmarks are in its worker's memory, so every frame goes to the same one. */
const replays = new Pool('teaching', teachingUrl, 1);

/**
 * @param {string} call
 * @param {string | ArrayBuffer} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export function send(call, body, signal) {
  return (call === 'frame' ? replays : POOLS[partOf(call, body)]).send(call, body, signal);
}
