import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((it) => join(it, name)))
    .find(existsSync);

const chromium = {
  permissions: ['clipboard-read', 'clipboard-write'],
  // The headless shell is the quickest. With none, Playwright looks for a browser of its own.
  launchOptions: {
    executablePath:
      process.env.CHROMIUM ?? onPath('chromium-headless-shell', 'chromium', 'chromium-browser'),
  },
};

// Playwright is held at 1.64: later ones send a command that Firefox ESR does not know.
const firefox = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: {
    executablePath: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox'),
    downloadsPath: resolve(`test-results/downloads-${process.env.TEST_WORKER_INDEX}`),
    firefoxUserPrefs: { 'pdfjs.disabled': true },
  },
};

export default defineConfig({
  testDir: 'crates/ninefold-web/browser-tests',
  reporter: 'list',
  workers: 2,
  // These only turn a hang into a failure.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 800 } },
  // A test with @server in its title needs the command, and one with @main is a main flow.
  projects: [
    { name: 'server', testIgnore: 'site/*', use: chromium },
    { name: 'site', grepInvert: /@server/, use: { ...chromium, host: 'site' } },
    { name: 'firefox', grep: /@main/, use: { ...firefox, host: 'site' } },
  ],
});
