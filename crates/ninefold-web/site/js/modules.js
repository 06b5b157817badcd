// Each WebAssembly module is fetched and compiled once, when it is first needed.

import { simd } from 'wasm-feature-detect';
import { lacks } from '../../page/js/browser.js';

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
export function moduleAt(url) {
  const module = modules.get(url) ?? compile(url);
  modules.set(url, module);
  module.catch(() => modules.delete(url));
  return module;
}

/**
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(url) {
  if (!globalThis.Worker) throw lacks('web workers');
  if (!globalThis.WebAssembly) throw lacks('WebAssembly, or has it turned off');
  if (!(await simd())) throw lacks('WebAssembly with SIMD');
  try {
    // Compiling as it streams would need the host to know the media type.
    return await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  } catch {
    throw new Error('a part of ninefold could not be loaded. Check the connection, and reload');
  }
}
