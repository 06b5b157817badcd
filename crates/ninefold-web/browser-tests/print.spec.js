import { execFileSync } from 'node:child_process';
import { BINARY, PUZZLE, expect, test } from './support.js';

test('Print gives the PDF that the command makes @main', async ({ app, page }) => {
  async function expectDownload(...options) {
    const { name, bytes } = await app.download('Download PDF');
    expect(name).toBe('sudoku.pdf');
    expect(bytes.equals(execFileSync(BINARY, ['print', PUZZLE, ...options]))).toBe(true);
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
