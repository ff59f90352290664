// The system's Chromium, started so that it talks to nobody but the test's own server.
import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** A name for loopback that the page takes for another machine. */
export const HOME_HOST = "laptop.test";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: [
    "--allow-loopback-in-peer-connection",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`,
    "--no-first-run",
  ],
};

/**
 * The same at under half the processor time, for tests. The headless shell has no browser interface
 * to start for each test, pages are drawn directly instead of on a simulated graphics card, and
 * WebAssembly is not optimised for a page that lives a few seconds. Its fonts are the tests' own.
 */
export const frugalOptions = {
  executablePath: process.env.HEADLESS_SHELL ?? launchOptions.executablePath,
  env: { ...process.env, FONTCONFIG_FILE: process.env.FONTS ?? fileURLToPath(new URL("fonts.conf", import.meta.url)) },
  args: [...launchOptions.args, "--disable-gpu", "--enable-unsafe-swiftshader", "--js-flags=--liftoff-only"],
};
