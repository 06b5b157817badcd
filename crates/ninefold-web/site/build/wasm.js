// Compiles the engine to WebAssembly.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const TRIPLE = 'wasm32-unknown-unknown';
const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
const WASM_OPT = fileURLToPath(import.meta.resolve('binaryen/bin/wasm-opt'));

/** Each module, and the cargo feature that makes it. */
const PARTS = { engine: 'wasm', documents: 'wasm-documents' };

/** Where `NAME.js` and `NAME_bg.wasm` are written. */
export const FOLDER = join(TARGET, 'site');

/** @returns {string | undefined} What to install first, if anything. */
export function lackingTool() {
  const found = spawnSync('rustc', ['--print', 'target-libdir', '--target', TRIPLE]);
  if (found.error) return 'The site needs Rust: see https://www.rust-lang.org/tools/install';
  if (existsSync(String(found.stdout).trim())) return undefined;
  return [
    `The site needs Rust's ${TRIPLE} target. Install it with`,
    `    rustup target add ${TRIPLE}`,
    `or, for a Rust from conda-forge, its package rust-std-${TRIPLE}.`,
  ].join('\n');
}

export function compile() {
  /** @type {(program: string, ...words: string[]) => void} */
  const run = (program, ...words) => execFileSync(program, words, { stdio: 'inherit' });
  const crate = ['--locked', '--package=ninefold-web', '--no-default-features', '--features'];
  const library = ['--lib', '--crate-type=cdylib', '--profile=wasm', `--target=${TRIPLE}`];
  const compiled = join(TARGET, TRIPLE, 'wasm', 'ninefold_web.wasm');
  for (const [name, feature] of Object.entries(PARTS)) {
    run('cargo', 'rustc', ...crate, feature, ...library);
    run('cargo', 'run', ...crate, 'bindgen', '--bin=bindgen', compiled, FOLDER, name);
    const module = join(FOLDER, `${name}_bg.wasm`);
    run(process.execPath, WASM_OPT, module, '-O1', '--output', module);
  }
}
