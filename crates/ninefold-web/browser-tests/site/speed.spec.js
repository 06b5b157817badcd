// Benchmarks, not tests of speed. CONTRIBUTING.md says how to run them.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FOLDER } from '../../site/build/wasm.js';
import { test } from '@playwright/test';

const { HARDEST, EVERYDAY, PEER } = process.env;

const linesOf = (path) => readFileSync(path, 'utf8').match(/^[\d.]{81}/gm);

/** The engine runs on the page's own thread, since Chromium does not slow a worker. */
test.beforeEach(async ({ page }) => {
  test.skip(!HARDEST && !EVERYDAY, 'neither HARDEST nor EVERYDAY is set');
  await page.route('http://localhost/**', (route) => {
    const [, folder, path] = /^\/(\w*)\/?(.*)/.exec(new URL(route.request().url()).pathname);
    if (!folder) return route.fulfill({ body: '', contentType: 'text/html' });
    return route.fulfill({ path: join(folder === 'peer' ? dirname(PEER) : FOLDER, path) });
  });
  await page.goto('http://localhost/');
  await page.evaluate(async () => {
    const parts = { solve: 'basic', hint: 'teaching' };
    for (const [name, part] of Object.entries(parts)) {
      parts[name] = await import(`/engine/${part}.js`);
      await parts[name].default({ module_or_path: `/engine/${part}_bg.wasm` });
    }
    window.gameOf = (line) => ({ box: '3x3', givens: [...line].map((it) => Number(it) || 0) });
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    window.ask = (name, request) =>
      JSON.parse(decoder.decode(parts[name].call(name, encoder.encode(JSON.stringify(request)))));
  });
});

test('microseconds to prove a puzzle unique', async ({ page }) => {
  test.skip(!HARDEST, 'HARDEST is not set');
  test.slow();
  const time = async ([lines, peer]) => {
    const { ask, gameOf } = window;
    const solvers = {
      ninefold: (line) => ask('solve', { game: gameOf(line) }).status === 'unique',
    };
    if (peer) solvers.peer = (await import(peer)).isUnique;
    const best = {};
    for (let run = 0; run < 5; run += 1) {
      for (const [name, isUnique] of Object.entries(solvers)) {
        const start = performance.now();
        if (!lines.every(isUnique)) throw new Error(`${name} finds a puzzle that is not unique`);
        const each = ((performance.now() - start) * 1e3) / lines.length;
        best[name] = Math.min(best[name] ?? Infinity, each);
      }
    }
    return best;
  };
  console.table(
    await page.evaluate(time, [linesOf(HARDEST), PEER && `/peer/${PEER.split('/').at(-1)}`]),
  );
});

test('milliseconds for a hint, on a CPU slowed four times', async ({ page, context }) => {
  test.skip(!EVERYDAY, 'EVERYDAY is not set');
  test.setTimeout(0);
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const time = (lines) => {
    const { ask, gameOf } = window;
    const times = [];
    const indexOf = (cell) => 9 * (cell[1] - 1) + (cell[3] - 1);
    for (const line of lines) {
      const game = { ...gameOf(line), entries: Array(81).fill(0) };
      game.struck = game.entries.map(() => []);
      for (;;) {
        const start = performance.now();
        const { steps } = ask('hint', { game, level: 3 });
        if (!steps.length) break;
        times.push(performance.now() - start);
        for (const { placements, eliminations } of steps) {
          for (const { cell, digit } of placements) game.entries[indexOf(cell)] = digit;
          for (const { cell, digit } of eliminations) game.struck[indexOf(cell)].push(digit);
        }
      }
    }
    times.sort((a, b) => a - b);
    const within = (share) => times[Math.floor((times.length - 1) * share)];
    return { hints: times.length, median: within(0.5), '99%': within(0.99), slowest: within(1) };
  };
  console.table(await page.evaluate(time, linesOf(EVERYDAY)));
});
