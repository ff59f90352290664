// Offline use when the line or the host lets the site down.
import { PAGE } from "../billiards/helpers.js";
import { FIRST } from "../saw/helpers.js";
import { heading, open, reload, tap, visit } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { installed, test } from "./installing.js";

const READY = /^Ready for offline use/;
const isBilliardsCode = (file) => /^split_billiards-.*wasm$/.test(file);

test.use({ expectsErrors: true });

async function expectBilliardsOffline(page, ownSite) {
  ownSite.close();
  await open(page, PAGE);
  await expect(heading(page)).toHaveText("New Game");
}

test("a page is there offline without its ending too", async ({ page, ownSite }) => {
  await open(page);
  await installed(page);
  ownSite.close();
  await open(page, "billiards");
  await expect(heading(page)).toHaveText("New Game");
  await open(page, "index");
  await expect(page.getByLabel(FIRST)).toBeVisible();
});

for (const status of [403, 404, 503]) {
  test(`a host that answers ${status} does not replace the games`, async ({ page, ownSite }) => {
    await open(page);
    await installed(page);
    ownSite.mishap = () => status;
    await reload(page);
    await expect(page.getByLabel(FIRST)).toBeVisible();
    await visit(page, "Saved data");
    await expect(page.getByText(READY)).toBeVisible();
    await open(page, PAGE);
    await expect(heading(page)).toHaveText("New Game");
  });
}

test("a download that is dropped during the first visit is tried again", async ({ page, ownSite }) => {
  let tries = 0;
  ownSite.mishap = (file) => isBilliardsCode(file) && (tries += 1) === 1 && "drop";
  await open(page, "#/saved");
  await expect(page.getByText(READY)).toBeVisible();
  expect(tries).toBe(2);
  await expectBilliardsOffline(page, ownSite);
});

for (const [way, isLost, retry] of [
  ["on request", isBilliardsCode, (page) => tap(page, "Try again")],
  ["when the connection is back", isBilliardsCode, (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
  ["after a while", (file) => file === "sw.js", (page) => page.clock.runFor(20_000)],
]) {
  test(`a download that keeps failing is reported, and tried again ${way}`, async ({ page, ownSite }) => {
    ownSite.mishap = (file) => isLost(file) && "drop";
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto("./#/saved");
    const isReported = async () => (await page.clock.runFor(100), page.getByText(/^Not ready for offline use/).isVisible());
    await expect.poll(isReported, { intervals: [100] }).toBe(true);
    await page.clock.runFor(400);
    ownSite.mishap = () => false;
    await retry(page);
    await expect(page.getByText(READY)).toBeVisible();
    await page.clock.resume();
    await expectBilliardsOffline(page, ownSite);
  });
}

test("a cache that another site has deleted is filled again", async ({ page, ownSite }) => {
  await open(page);
  await installed(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, "Saved data");
  await expect(page.getByText(READY)).toBeVisible();
  await expectBilliardsOffline(page, ownSite);
});

test("without service workers, Saved data says why there is no offline use", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await open(page, "#/saved");
  await expect(page.getByText(/^Not available offline.*https/)).toBeVisible();
});
