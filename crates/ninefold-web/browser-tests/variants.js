// Variants to open, and the ways to draw one.

export const KILLER = `abbcdd
aeccfg
heicfg
hjikll
jjmkkn
oommnn
a=5 b=8 c=13 d=10 e=8 f=5 g=8 h=8 i=3 j=11 k=12 l=7 m=15 n=8 o=5`;

export const KILLER_SOLUTION = '153264426135561423342516615342234651';

/** It has no solution. It is for looking at. */
export const EVERY_CLUE = JSON.stringify({
  puzzle: '.'.repeat(81),
  rules: [
    'cage 17 r1c1 r1c2 r2c1',
    'sum 9 r1c3 r1c4',
    'thermo r3c1 r3c2 r2c3 r2c4',
    'slow-thermo r1c5 r1c6 r2c6',
    'arrow r1c7 = r1c8 r2c9',
    'arrow r3c7 r3c8 = r3c9 r4c9 r5c9',
    'double-arrow r3c3 r3c4 r3c5',
    'between r4c1 r4c2 r4c3',
    'whisper r5c1 r5c2 r6c3',
    'renban r6c1 r6c2 r7c3',
    'palindrome r7c1 r8c2 r9c3',
    'region-sum r4c5 r4c6 r4c7',
    'zipper r5c4 r5c5 r5c6',
    'entropic r6c4 r6c5 r6c6',
    'modular r7c4 r7c5 r7c6',
    'white-dot r8c1 r9c1',
    'black-dot r9c1 r9c2',
    'x r8c3 r8c4',
    'v r9c4 r9c5',
    'greater-than r8c5 r8c6',
    'odd r2c7',
    'even r2c8',
    'minimum r5c7',
    'maximum r6c8',
    'quadruple 1 4 7 r8c8',
    'clone r7c7 r8c7 = r6c9 r7c9',
    'extra-region r9c6 r9c7',
    'sandwich 15 r5',
    'sandwich 0 c2',
    'little-killer 12 r1c7 r2c8',
  ],
});

/** The cells of each cage as rows and columns from 1, with its total. */
export function cagesOf(map) {
  const rows = map.split('\n');
  return [...rows.pop().matchAll(/(\w)=(\d+)/g)].map(([, label, total]) => ({
    total,
    cells: rows.flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === label ? [[y + 1, x + 1]] : [])),
    ),
  }));
}

async function centres(app, cells) {
  const boxes = await Promise.all(cells.map((cell) => app.cell(...cell).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

export async function drag(app, ...cells) {
  const [first, ...rest] = await centres(app, cells);
  await app.page.mouse.move(first.x, first.y);
  await app.page.mouse.down();
  for (const { x, y } of rest) await app.page.mouse.move(x, y);
  await app.page.mouse.up();
}

/** Playwright's own touch screen can only tap. */
export async function swipe(app, device, cells) {
  for (const [index, point] of (await centres(app, cells)).entries()) {
    const type = index ? 'touchMove' : 'touchStart';
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
