// `npm run site`: writes the static site into dist/.

import { resolve } from 'node:path';
import { bundle } from './bundle.js';
import { compile, lackingTool } from './wasm.js';

const advice = lackingTool();
if (advice) {
  console.error(advice);
  process.exit(1);
}
compile();
await bundle(resolve('dist'));
console.log('The site is in dist/. To try it: npm run serve');
