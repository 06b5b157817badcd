// Answers calls with the engine. It makes no request: its module comes with the call.

import * as basic from 'wasm/basic.js';
import * as documents from 'wasm/documents.js';
import * as pictures from 'wasm/pictures.js';
import * as teaching from 'wasm/teaching.js';

/**
 * @typedef {object} Request
 * @property {keyof typeof PARTS} part
 * @property {WebAssembly.Module} module
 * @property {string} call
 * @property {string | ArrayBuffer} body
 */

/**
 * After a panic, or when memory runs out, it is empty.
 * @typedef {object} Reply
 * @property {string} [answer]
 * @property {string} [refusal]
 * @property {number} [bytes] The size of the engine's memory.
 */

const PARTS = { basic, teaching, documents, pictures };

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer({ part, module, call, body }) {
  const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(body);
  let memory;
  try {
    ({ memory } = PARTS[part].initSync({ module }));
    const answer = new TextDecoder().decode(PARTS[part].call(call, bytes));
    return { answer, bytes: memory.buffer.byteLength };
  } catch (thrown) {
    return typeof thrown === 'string' ? { refusal: thrown, bytes: memory?.buffer.byteLength } : {};
  }
}

addEventListener('message', ({ data }) => postMessage(answer(data)));
