// The WebAssembly engine gives the bytes that the native one gives.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { FOLDER } from '../../site/build/wasm.js';
import { partOf } from '../../site/js/parts.js';
import { BINARY, Server } from '../hosts.js';
import { ANTI_BRUTE_FORCE, CHAINS, HARD, MISTYPED, POINTING, PUZZLE } from '../support.js';

const server = new Server();
const parts = {};

test.beforeAll(async () => {
  await server.start();
  for (const part of ['basic', 'teaching', 'documents']) {
    parts[part] = await import(pathToFileURL(join(FOLDER, `${part}.js`)));
    parts[part].initSync({ module: readFileSync(join(FOLDER, `${part}_bg.wasm`)) });
  }
});
test.afterAll(() => server.stop());

const gameOf = (line, box = '3x3') => ({ box, givens: [...line].map((it) => Number(it) || 0) });
const empty = (box, side) => gameOf('.'.repeat(side * side), box);

/** Returns the answer, if it is no refusal. */
async function expectSame(call, request) {
  const body = Buffer.isBuffer(request) ? request : Buffer.from(JSON.stringify(request));
  const headers = { 'Content-Type': 'application/octet-stream' };
  const response = await fetch(`${server.url}api/${call}`, { method: 'POST', headers, body });
  const native = await response.text();
  let ours;
  try {
    ours = String(Buffer.from(parts[partOf(call, body)].call(call, body)));
  } catch (refusal) {
    ours = refusal;
  }
  const untimed = (text) => String(text).replaceAll(/"seconds":[^,}]*/g, '');
  expect(untimed(ours), `${call} ${body.subarray(0, 400)}`).toBe(untimed(native));
  return response.ok ? JSON.parse(native) : undefined;
}

test('seeds give the same puzzles', async () => {
  const classic = empty('3x3', 9);
  const { difficulties } = await expectSame('choices', { game: classic });
  const wishes = [
    ...difficulties.map((difficulty) => ({ game: classic, difficulty })),
    ...['x-wing', 'xy-chain', 'als-xz'].map((technique) => ({ game: classic, technique })),
    ...[classic, empty('2x2', 4), empty('2x3', 6), empty('3x4', 12)].map((game) => ({ game })),
  ];
  for (const wish of wishes) {
    for (const seed of [1, 20261230, Number.MAX_SAFE_INTEGER]) {
      expect(await expectSame('generate', { ...wish, seed })).toBeDefined();
    }
  }
  expect(await expectSame('generate', { game: empty('4x4', 16), seed: 1 })).toBeDefined();
});

test('puzzles get the same answers', async () => {
  const made = String(execFileSync(BINARY, ['generate', '-n30', '--seed=1', '--format=line']));
  const lines = [
    PUZZLE,
    CHAINS,
    POINTING,
    MISTYPED,
    `55${PUZZLE.slice(2)}`,
    `531${PUZZLE.slice(3)}`,
  ];
  const games = [...lines, ...made.trim().split('\n')].map((line) => gameOf(line));
  for (const box of ['2x3', '3x4']) {
    const game = empty(box, box[0] * box[2]);
    games.push(game, { box, givens: (await expectSame('generate', { game })).givens });
  }
  for (const game of games) {
    for (const call of ['shape', 'progress', 'check', 'solve', 'rate', 'explain', 'mistakes']) {
      await expectSame(call, { game });
    }
    for (const level of [1, 2, 3, 4]) await expectSame('hint', { game, level });
    await expectSame('solve', { game, skip: 7 });
    await expectSame('convert', { game, format: 'pencil-marks' });
  }
  for (const line of [HARD, ANTI_BRUTE_FORCE]) await expectSame('check', { game: gameOf(line) });
  await expectSame('print', { game: games[0], solutions: true });
});

test('searches take the same steps', async () => {
  for (const logic of ['none', 'singles', 'basic']) {
    const request = { game: gameOf(CHAINS), logic, seed: 5 };
    const { methods } = await expectSame('compare', request);
    for (const method of Object.keys(methods))
      await expectSame('frame', { ...request, method, number: 9 });
  }
});

test('files are read the same', async () => {
  await expectSame('read', gzipSync(`${PUZZLE} Monday\n${HARD.slice(1)}\n`));
  const corpus = process.env.NINEFOLD_CORPUS;
  test.skip(!corpus, 'NINEFOLD_CORPUS is not set');
  for (const folder of ['formats', 'misread'].map((name) => join(corpus, name))) {
    for (const name of readdirSync(folder)) {
      await expectSame('read', readFileSync(join(folder, name)));
    }
  }
});
