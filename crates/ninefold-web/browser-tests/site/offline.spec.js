import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../site/build/bundle.js';
import { App, PUZZLE, SOLUTION, expect, test } from '../support.js';
import { TWO } from '../pictures.js';

const PLAYED = `534${PUZZLE.slice(3)}`;

test.use({ keepsOffline: true });

function untilKept(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Another version of the site, whose page and script both say so. */
async function nextVersion(folder) {
  await bundle(folder, [
    {
      name: 'next',
      transformIndexHtml: (html) => html.replace('<title>ninefold', '<title>ninefold 2'),
      transform: (code, id) => (id.endsWith('/main.js') ? `${code};window.version = 2;` : code),
    },
  ]);
  return folder;
}

const versions = (page) =>
  page.evaluate(() => [document.title.includes('2'), window.version === 2]);

/** Resolves when the browser has done all that it will with what the host has now. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  });
}

test('with no network it reloads, solves, gives a hint, prints and reads a photo @main', async ({
  app,
  page,
}) => {
  await app.open(PUZZLE);
  await untilKept(page);
  await app.server.stop();
  await page.reload();
  await app.press('Solve');
  await app.shows(SOLUTION);
  await app.view('Play');
  await app.showStep();
  await app.press('Print');
  const { bytes } = await app.download('Download PDF');
  expect(String(bytes.subarray(0, 5))).toBe('%PDF-');
  await app.sendFile('drop', 'a.png', 'image/png', TWO);
  await expect(page.locator('#choices li')).toHaveCount(2);
});

test('a new version waits, and then takes every tab, with its game', async ({
  app,
  page,
  context,
}, info) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await untilKept(page);
  const other = new App(await context.newPage(), app.server);
  await other.page.goto(app.server.url);
  app.server.folder = await nextVersion(info.outputPath('next'));
  await lookForUpdate(page);
  await page.reload();
  await app.says('alerts', 'A new version');
  expect(await versions(page)).toEqual([false, false]);
  await app.server.stop();
  await Promise.all(
    [page, other.page].map((tab) => tab.waitForEvent('load')).concat(app.press('Update')),
  );
  for (const tab of [app, other]) {
    await tab.shows(PLAYED);
    expect(await versions(tab.page)).toEqual([true, true]);
  }
});

test('a new version does not reload a game that could not be saved', async ({
  app,
  page,
}, info) => {
  await app.open(PUZZLE, 'Play');
  await untilKept(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await app.type(1, 3, '4');
  app.server.folder = await nextVersion(info.outputPath('next'));
  await lookForUpdate(page);
  await app.press('Update');
  await app.says('alerts', 'this game is not saved');
  await app.shows(PLAYED);
});

test('a version that is half uploaded is not taken', async ({ app, page }, info) => {
  await app.open(PUZZLE);
  await untilKept(page);
  const next = await nextVersion(info.outputPath('next'));
  cpSync('dist/index.html', join(next, 'index.html'));
  app.server.folder = next;
  await lookForUpdate(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBe(null);
  await page.reload();
  await app.shows(PUZZLE);
  expect(await versions(page)).toEqual([false, false]);
});

test('it has what a home screen needs', async ({ app, page }) => {
  await app.open();
  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const manifest = await (await fetch(address)).json();
  expect(manifest).toMatchObject({ name: 'ninefold', display: 'standalone' });
  expect(String(new URL(manifest.start_url, address))).toBe(app.server.url);
  const sizes = [];
  for (const { src } of manifest.icons) {
    const png = Buffer.from(await (await fetch(new URL(src, address))).arrayBuffer());
    sizes.push(png.readUInt32BE(16));
  }
  expect(sizes).toEqual(expect.arrayContaining([192, 512]));
});

test.describe('before the service worker', () => {
  test.use({ keepsOffline: false });

  test('at most 600 KB solve a puzzle', async ({ app }) => {
    // The rating asks for this module once the verdict is in, and solving must not wait for it.
    app.server.withheld = /teaching.*wasm/;
    await app.open(PUZZLE);
    await app.press('Solve');
    await app.shows(SOLUTION);
    const files = new Set(app.server.asked.map((path) => (path === '/' ? '/index.html' : path)));
    const sizes = [...files].map((path) => gzipSync(readFileSync(`dist${path}`)).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`The first load is ${bytes} bytes in gzip.`);
    expect(bytes).toBeLessThanOrEqual(600_000);
  });
});
