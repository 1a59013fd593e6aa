import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

// Under a sub-path, as on GitHub Pages.
const base = '/thickclub/';
const port = 4179;

export default defineConfig({
  projects: ['tests', 'bench'].map((name) => ({ name, testDir: name })),
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  webServer: { command: `npm run serve -- --base ${base} --port ${port} --strictPort`, port },
  use: {
    baseURL: `http://localhost:${port}${base}`,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
