// The service worker: no network, and new releases.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PAGE } from "../billiards/helpers.js";
import { enter, host, roomLine, takeTurn } from "../network/helpers.js";
import { heading, open, reload, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { GAMES } from "./games.js";
import { installed, release, test } from "./installing.js";
import { keyboard } from "./keyboard.js";

const SEAL = fileURLToPath(new URL("../../../scripts/lib/seal-release", import.meta.url));

/** A release in which all the code has new names, and the old names are gone. */
function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  const renamed = (text) => text.replace(/\b(main|loader|pack|chunk_\d+|split_\w+)-\d+/g, "next-$&");
  for (const file of readdirSync(folder)) {
    if (/\.(js|html)$/.test(file)) writeFileSync(`${folder}/${file}`, renamed(readFileSync(`${folder}/${file}`, "utf8")));
    renameSync(`${folder}/${file}`, `${folder}/${renamed(file)}`);
  }
  execFileSync(SEAL, [folder]);
  return pathToFileURL(`${folder}/`);
}

test.describe(() => {
  // Half of a 1180 × 820 tablet in each direction is what 200% zoom leaves.
  test.use({ viewport: { width: 590, height: 410 }, hasTouch: false, expectsErrors: true });

  for (const [name, play] of Object.entries(GAMES)) {
    test(`after one visit, ${name} can be finished offline, by keyboard alone, at 200% zoom`, async ({ page, ownSite }) => {
      await open(page);
      await installed(page);
      ownSite.close();
      await play(keyboard(page));
    });
  }
});

test("a page that loaded past the worker is taken over before it says that it is ready", async ({ page, context }) => {
  await open(page);
  await installed(page);
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  await installed(page);
});

test("a reload brings a new release, whole, and other sites' caches stay", async ({ page, ownSite }, info) => {
  await open(page);
  await installed(page);
  await page.evaluate(() => caches.open("neighbour"));
  const first = await release(page);

  ownSite.folder = nextRelease(info.outputPath("next"));
  await reload(page);
  expect(await release(page)).not.toBe(first);
  await installed(page);
  await open(page, PAGE);
  const code = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.endsWith(".wasm")));
  expect(code.length).toBeGreaterThan(1);
  expect(code.filter((name) => !name.includes("/next-"))).toEqual([]);
  expect(await page.evaluate(() => caches.has("neighbour"))).toBe(true);
});

test("a start does not wait for the network, and the next one has the new release", async ({ page, context, ownSite }, info) => {
  await open(page);
  await installed(page);
  const first = await release(page);
  ownSite.folder = nextRelease(info.outputPath("next"));
  const [second, third] = [await context.newPage(), await context.newPage()];
  await open(second);
  expect(await release(second)).toBe(first);
  await installed(second);
  await open(third);
  expect(await release(third)).not.toBe(first);
});

test("a tab keeps its release until its network game ends", async ({ page, context, broker, ownSite }, info) => {
  const guest = await enter(context, await host(page, broker), "Ben");
  await installed(page);
  const first = await release(page);
  ownSite.folder = nextRelease(info.outputPath("next"));
  const other = await context.newPage();
  await open(other);
  await reload(other);
  await installed(other);

  await Promise.all([guest.waitForURL(/release=/, { waitUntil: "commit" }), guest.evaluate(() => location.reload())]);
  await expect(roomLine(guest)).toHaveText(/^Room /);
  expect(await takeTurn([page, guest])).toBe(true);
  expect(await release(guest)).toBe(first);

  await tap(guest, "Quit", "Yes, quit");
  await expect(heading(guest)).toHaveText("Goodbye!");
  await reload(guest);
  expect(await release(guest)).toBe(await release(other));
});

test("the manifest stays within the site, and its icons are pictures of the stated size", async ({ page, ownSite }) => {
  await open(page);
  const manifest = await (await page.request.get(await page.locator("link[rel=manifest]").getAttribute("href"))).json();
  expect([manifest.scope, manifest.start_url].map((address) => new URL(address, ownSite.url).href)).toEqual([ownSite.url, `${ownSite.url}#/home`]);
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [apple, ...manifest.icons.filter(({ src }) => src.endsWith(".png"))]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
