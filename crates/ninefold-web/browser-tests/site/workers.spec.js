import { HARD, PUZZLE, SOLUTION, expect, test } from '../support.js';

const running = (page) => page.evaluate(() => [...window.calls.running].map((it) => it.call));

/**
 * Has the worker run another module for `explain`. Its `call` has the instructions given.
 */
function replaceExplain(page, instructions) {
  return page.evaluate((instructions) => {
    const section = (id, ...bytes) => [id, bytes.length, ...bytes];
    const name = (text) => [text.length, ...new TextEncoder().encode(text)];
    const body = [0, ...instructions, 0x0b];
    const bytes = [
      ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(1, 1, 0x60, 0, 0),
      ...section(3, 1, 0),
      ...section(7, 1, ...name('__wbindgen_start'), 0, 0),
      ...section(10, 1, body.length, ...body),
    ];
    const module = new WebAssembly.Module(new Uint8Array(bytes));
    window.calls.change = (request) =>
      request.call === 'explain' ? { ...request, part: 'documents', module } : request;
  }, instructions);
}

const [LOOP_FOR_EVER, TRAP] = [[0x03, 0x40, 0x0c, 0, 0x0b], [0x00]];

test('endless work holds up no other call, and Cancel ends it @main', async ({ app, page }) => {
  await app.open(PUZZLE);
  await replaceExplain(page, LOOP_FOR_EVER);
  await app.view('Learn');
  await expect(app.button('Cancel')).toBeVisible();
  expect(await app.shared('line')).toBe(PUZZLE);
  expect(await running(page)).toContain('explain');
  await app.press('Cancel');
  await expect.poll(() => running(page)).toEqual([]);
  await page.evaluate(() => delete window.calls.change);
  await app.press('Try again');
  await app.says('step-number', 'Step 1');
});

// A panic and a failed allocation both end in this trap.
test('a crash gives a message, and the board is kept', async ({ app, page }) => {
  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await replaceExplain(page, TRAP);
  await app.view('Learn');
  await app.says('alerts', 'the engine has failed, or has run out of memory');
  await app.view('Play');
  await app.shows(`534${PUZZLE.slice(3)}`);
  await app.view('Enter');
  await app.press('Solve');
  await app.shows(SOLUTION);
});

for (const [lack, remove] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  'WebAssembly with SIMD': () => (WebAssembly.validate = () => false),
  popovers: () => delete HTMLElement.prototype.popover,
})) {
  test(`a browser without ${lack} is told so`, async ({ app, page }) => {
    await page.addInitScript(remove);
    await page.goto(app.server.url);
    await expect(page.locator('#starting')).toBeVisible();
    await app.says('starting', `this browser lacks ${lack}`);
  });
}

test('the policy names no other origin, and comes before all that loads', async ({ app, page }) => {
  await app.open(HARD);
  const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
  const rules = (await policy.getAttribute('content')).split('; ');
  expect(rules).toContain("default-src 'none'");
  const sources = new Set(rules.flatMap((rule) => rule.split(' ').slice(1)));
  expect(sources).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'", 'blob:']));
  await expect(page.locator(':is(script, link):has(~ [http-equiv])')).toHaveCount(0);
});
