// Compiles the engine to WebAssembly. wasm-opt is not run, since it saves nothing after gzip.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const TRIPLE = 'wasm32-unknown-unknown';
const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? 'target');

/** Each module, with the cargo feature and the profile that make it. */
const PARTS = {
  basic: ['wasm', 'wasm-small'],
  teaching: ['wasm-teaching', 'wasm'],
  documents: ['wasm-documents', 'wasm'],
  pictures: ['wasm-pictures', 'wasm'],
};

/** Where `NAME.js` and `NAME_bg.wasm` are written. */
export const FOLDER = resolve('target/site');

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
  /** @type {(...words: string[]) => void} */
  const cargo = (...words) => execFileSync('cargo', words, { stdio: 'inherit' });
  const crate = ['--locked', '--package=ninefold-web', '--no-default-features', '--features'];
  const library = ['--lib', '--crate-type=cdylib', `--target=${TRIPLE}`];
  for (const [name, [feature, profile]] of Object.entries(PARTS)) {
    cargo('rustc', ...crate, feature, ...library, `--profile=${profile}`);
    const compiled = join(TARGET, TRIPLE, profile, 'ninefold_web.wasm');
    cargo('run', ...crate, 'bindgen', '--bin=bindgen', compiled, FOLDER, name);
  }
}
