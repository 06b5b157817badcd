// Every scene, in both themes and at each size. With SCREENSHOTS set to a folder, it keeps a
// picture of each.

import AxeBuilder from '@axe-core/playwright';
import { SCENES } from './scenes.js';
import { expect, test } from './support.js';

/** Both hosts have the same page, so they share the work. Axe checks the first of each. */
const LOOKS = {
  server: [
    ['light', { width: 1280, height: 800 }],
    ['light', { width: 640, height: 360 }],
  ],
  site: [
    ['dark', { width: 360, height: 640 }],
    ['dark', { width: 1280, height: 800 }],
  ],
};

for (const [name, reach] of Object.entries(SCENES)) {
  test(`${name} is accessible and fits the window`, async ({ app, page, host }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await reach(app);
    for (const [index, [colorScheme, size]] of LOOKS[host].entries()) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(size);
      if (process.env.SCREENSHOTS) {
        const path = `${process.env.SCREENSHOTS}/${name}-${colorScheme}-${size.width}.png`;
        await page.screenshot({ path });
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width).toBeLessThanOrEqual(size.width);
      if (index) continue;
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      const faults = grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(faults).toEqual([]);
    }
  });
}
