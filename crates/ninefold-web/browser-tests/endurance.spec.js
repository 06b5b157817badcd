// A benchmark, not a test of speed: it prints how the page bears a minute of the fastest search.
// Run it with `ENDURANCE=1 NINEFOLD=target/release/ninefold npx playwright test endurance`.

import { ANTI_BRUTE_FORCE, expect, test } from './support.js';

test('a minute of backtracking at top speed', async ({ app, page, context }) => {
  test.skip(!process.env.ENDURANCE, 'ENDURANCE is not set');
  await app.open(ANTI_BRUTE_FORCE, 'Watch');
  await page.getByLabel('Method', { exact: true }).selectOption('backtrack');
  await page.getByRole('slider').press('End');
  await app.press('Play');
  const browser = await context.newCDPSession(page);
  await browser.send('Performance.enable');
  const rows = [];
  for (let seconds = 10; seconds <= 60; seconds += 10) {
    const gaps = await page.evaluate(repaintGaps, 10_000);
    await browser.send('HeapProfiler.collectGarbage');
    const { metrics } = await browser.send('Performance.getMetrics');
    const metric = (name) => metrics.find((entry) => entry.name === name).value;
    rows.push({
      seconds,
      guesses: await page.locator('#counters dd').first().textContent(),
      'heap, MB': (metric('JSHeapUsedSize') / 1e6).toFixed(2),
      nodes: metric('Nodes'),
      'repaints a second': gaps.length / 10,
      'longest gap, ms': Math.round(Math.max(...gaps)),
    });
  }
  console.table(rows);
  await app.press('Pause');
  await expect(app.button('Play')).toBeVisible();
});

async function repaintGaps(milliseconds) {
  const gaps = [];
  const end = performance.now() + milliseconds;
  for (let then = performance.now(); then < end; then += gaps.at(-1)) {
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - then);
  }
  return gaps;
}
