import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { BINARY, PUZZLE, expect, test } from './support.js';

test('Print gives the PDF that the command makes', async ({ app, page }) => {
  async function expectDownload(...options) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.press('Download PDF'),
    ]);
    expect(download.suggestedFilename()).toBe('sudoku.pdf');
    const expected = execFileSync(BINARY, ['print', PUZZLE, ...options]);
    expect(readFileSync(await download.path()).equals(expected)).toBe(true);
  }

  await app.open(PUZZLE, 'Play');
  await app.type(1, 3, '4');
  await app.press('Print');
  await page.getByLabel('Paper').selectOption('a4');
  await expectDownload();
  await app.press('Close');

  await page.keyboard.press('ControlOrMeta+p');
  await page.getByLabel('Paper').selectOption('letter');
  await page.getByLabel('Add the solution').check();
  await expectDownload('--paper=letter', '--solutions');
});
