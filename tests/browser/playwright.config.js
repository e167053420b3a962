import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/launch.js';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 900 }, locale: 'en-US' },
});
