// Writes the page, its engine and its service worker into a folder.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { generateSW } from 'workbox-build';
import { FOLDER } from './wasm.js';

/** @import { HtmlTagDescriptor, Plugin } from 'vite' */

/** No request can go to another origin. It is in the page, since a plain host sends no headers. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['worker', 'style', 'connect', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** @type {HtmlTagDescriptor[]} */
const TAGS = [
  { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  { tag: 'meta', attrs: { name: 'referrer', content: 'no-referrer' } },
  { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' } },
  { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' } },
];

/** @type {(path: string) => string} */
const inCrate = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * @param {string} outDir
 * @param {Plugin[]} [plugins] A test makes another version of the site with these.
 */
export async function bundle(outDir, plugins = []) {
  await build({
    configFile: false,
    root: inCrate('page'),
    publicDir: inCrate('site/public'),
    base: './',
    logLevel: 'warn',
    resolve: {
      alias: [
        { find: /^\.+\/host\.js$/, replacement: inCrate('site/js/host.js') },
        { find: 'wasm', replacement: FOLDER },
      ],
    },
    plugins: [{ name: 'tags', transformIndexHtml: () => TAGS }, ...plugins],
    build: {
      outDir,
      emptyOutDir: true,
      // The policy allows no data: address.
      assetsInlineLimit: 0,
      modulePreload: false,
      // An old browser must get far enough to be told that it is too old.
      target: 'es2020',
      cssTarget: 'chrome123',
    },
  });
  await writeServiceWorker(outDir);
}

/** @param {string} folder */
async function writeServiceWorker(folder) {
  /** @type {(url: string) => string} */
  const integrity = (url) =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('base64')}`;
  await generateSW({
    swDest: join(folder, 'service-worker.js'),
    globDirectory: folder,
    globPatterns: ['**'],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    // These are named after their content.
    dontCacheBustURLsMatching: /^assets\//,
    // A host that is halfway through an upload must not leave a mix of two versions in the cache.
    manifestTransforms: [
      (files) => ({ manifest: files.map((file) => ({ ...file, integrity: integrity(file.url) })) }),
    ],
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: 'production',
  });
}
