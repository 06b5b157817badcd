import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: 'crates/ninefold-web/browser-tests',
  reporter: 'list',
  workers: 2,
  // These only turn a hang into a failure.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // With neither, Playwright looks for a browser of its own.
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath },
  },
});
