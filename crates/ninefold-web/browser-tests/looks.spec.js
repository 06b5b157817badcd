// Every scene, in both themes and at each size. With SCREENSHOTS set to a folder, it keeps a
// picture of each.

import AxeBuilder from '@axe-core/playwright';
import { SCENES } from './scenes.js';
import { expect, test } from './support.js';

const LOOKS = [
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 1280, height: 800 }],
  ['dark', { width: 360, height: 640 }],
  ['light', { width: 640, height: 360 }],
];

for (const [name, reach] of Object.entries(SCENES)) {
  test(`${name} is accessible and fits the window`, async ({ app, page, host }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await reach(app);
    for (const [index, [colorScheme, size]] of LOOKS.entries()) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(size);
      if (process.env.SCREENSHOTS) {
        const path = `${process.env.SCREENSHOTS}/${name}-${colorScheme}-${size.width}.png`;
        await page.screenshot({ path });
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width).toBeLessThanOrEqual(size.width);
      // Both hosts have the same page, so each takes one theme and one layout.
      if (index !== (host === 'site' ? 2 : 0)) continue;
      const { violations } = await new AxeBuilder({ page }).analyze();
      const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      const faults = grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(faults).toEqual([]);
    }
  });
}
