import { defineConfig } from "@playwright/test";
import { frugalOptions } from "./support/chromium.js";
import { SIZES } from "./support/layout.js";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // One more than the cores, since the network tests spend much of their time waiting.
  workers: 3,
  reporter: "list",
  // Real sockets and data channels can stall on a busy machine. A test that needs a second try is listed as flaky.
  retries: 2,
  // These only end a test that has failed, so they leave room for a very slow machine.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  // A service worker would hide requests from the tests that spoil them. offline.spec.js lets it in.
  use: { launchOptions: frugalOptions, hasTouch: true, reducedMotion: "reduce", serviceWorkers: "block", viewport: SIZES.portrait },
});
