// A host, and a page on it. A test fails if the console has an error, or a request leaves the host.

import { mkdirSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { watchCalls } from './calls.js';
import { Server, Site } from './hosts.js';

export { BINARY } from './hosts.js';
export { expect };

/** Wikipedia's example. */
export const PUZZLE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLUTION =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
/** By Arto Inkala, 2012. */
export const HARD =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
/** Wikipedia's grid against brute force. */
export const ANTI_BRUTE_FORCE =
  '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
/** It has 26 solutions, because the 5 in r6c3 is left out. */
export const MISTYPED =
  '........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58';
export const CHAINS =
  '.32....9......9.4.5.4.3....7.956.....2.....5.....149.2....9.5.3.7.8......4....68.';

/** Singles do not solve it. */
export const POINTING =
  '....65.....9.....23.7..21..79.....1.....8.....3.....75..59..3.68.....4.....74....';

/** Of seven pointings, only one leads to a digit. */
export const SEVEN_POINTINGS =
  '1..45........8.1.3....1..6423.19467..478.29...19...4.2...921..7.726483....1...246';

/** A full 16×16 grid less every seventh cell, with digits from 0. */
const CELLS = Array.from({ length: 256 }, (_, cell) => {
  const [row, column] = [cell >> 4, cell & 15];
  return cell % 7 === 1 ? undefined : ((row % 4) * 4 + (row >> 2) + column) % 16;
});
export const HEXADECIMAL = CELLS.map((digit) => digit?.toString(16).toUpperCase() ?? '.').join('');
export const DECIMAL = CELLS.map((digit) => (digit ?? -1) + 1).join(' ');

/** Firefox does not tell of a download, so this waits for the file. */
async function takeFile(folder) {
  mkdirSync(folder, { recursive: true });
  await expect
    .poll(() => readdirSync(folder).filter((it) => statSync(join(folder, it)).size))
    .toEqual([expect.stringMatching(/\.pdf$/)]);
  const [name] = readdirSync(folder);
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return { name, bytes };
}

export class App {
  expectsRefusal = false;

  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  async open(puzzle, view) {
    await this.page.goto(this.server.url + (puzzle ? `#v=1&p=${puzzle}` : ''));
    if (puzzle) await this.shows(puzzle);
    await expect(this.page.locator('#enter')).not.toHaveClass('stale');
    await expect(this.page.locator('#verdict')).not.toBeEmpty();
    if (view) await this.view(view);
  }

  view(name) {
    return this.page.getByRole('tab', { name }).click();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses a button of the header, which a small screen keeps in a menu. */
  async menu(name) {
    if (await this.button('Menu').isVisible()) await this.press('Menu');
    await this.press(name);
  }

  async resume(name) {
    await this.menu('My puzzles');
    await this.page.locator('#my-list').getByRole('button', { name }).first().click();
  }

  /** Takes a hint as far as its step. */
  async showStep() {
    for (const name of ['Hint', 'Which technique?', 'Show the step']) await this.press(name);
    await this.says('advice-title', 'hint 3');
  }

  /** Returns the text that Share gives in this format. */
  async shared(format) {
    await this.menu('Share');
    await this.page.getByLabel('As', { exact: true }).selectOption(format);
    await expect(this.page.locator('#shared')).not.toHaveValue('');
    const text = await this.page.locator('#shared').inputValue();
    await this.press('Close');
    return text;
  }

  /** All that the board tells a screen reader. */
  labels() {
    return this.page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  }

  cell(row, column) {
    return this.page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });
  }

  async type(row, column, ...keys) {
    await this.cell(row, column).focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A key of another layout, which Playwright's keyboard lacks. */
  sendKey(init) {
    const send = (init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
    return this.page.evaluate(send, { bubbles: true, cancelable: true, ...init });
  }

  line() {
    return this.page
      .getByRole('gridcell', { includeHidden: true })
      .evaluateAll((cells) =>
        cells.map((cell) => cell.querySelector('.digit')?.textContent ?? '.').join(''),
      );
  }

  shows(line) {
    return expect.poll(() => this.line()).toBe(line);
  }

  says(id, text) {
    return expect(this.page.locator(`#${id}`)).toContainText(text);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+v');
  }

  /** `how` is `drop` or `paste`. */
  sendFile(how, name, type, content) {
    const send = ([how, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (how === 'drop' ? DragEvent : ClipboardEvent)(how, init));
    };
    return this.page.evaluate(send, [how, name, type, [...Buffer.from(content)]]);
  }

  /** Keeps the answers to a call from the page until the function that it returns is called. */
  async hold(call) {
    await this.page.evaluate((call) => (window.calls.held[call] = Promise.withResolvers()), call);
    return () => this.page.evaluate((call) => window.calls.held[call].resolve(), call);
  }

  /** Presses a button, and returns the file that it downloads. */
  async download(button) {
    const folder = test.info().project.use.launchOptions.downloadsPath;
    if (folder) return this.press(button).then(() => takeFile(folder));
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
}

export const test = base.extend({
  host: ['server', { option: true }],
  /** Whether there is a service worker. Filling its cache would take half of a test's time. */
  keepsOffline: [false, { option: true }],
  app: async ({ page, context, host, keepsOffline }, use) => {
    const [server, errors] = [host === 'site' ? new Site() : new Server(), []];
    const app = new App(page, server);
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      const isServerStopped = /ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY/.test(message.text());
      const isForeseen = app.expectsRefusal && message.text().includes('status of 400');
      if (message.type() === 'error' && !isServerStopped && !isForeseen)
        errors.push(message.text());
    });
    context.on('request', (request) => {
      const { origin } = new URL(request.url());
      if (origin !== new URL(server.url).origin) errors.push(`a request to ${request.url()}`);
    });
    await page.addInitScript(watchCalls);
    if (!keepsOffline) await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await server.start();
    await use(app);
    await server.stop();
    expect(errors).toEqual([]);
  },
});
