// Keeping a household from a browser that would clear it.
import { addPeople, beat, goHome, rowsOf } from "../family/helpers.js";
import { barLink, button, download, open, reload, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { checker } from "../support/layout.js";

test.use({ locale: "en-GB", timezoneId: "UTC" });

const offer = (page) => page.getByText("Install Parlour to keep them.");

test("a first result brings the offer to install, and the backup moves into the app", async ({ page, context, newDevice }) => {
  await page.clock.install({ time: new Date("2027-03-01T12:00:00Z") });
  await addPeople(page, "Al", "Bo");
  await goHome(page);
  await expect(offer(page)).toBeHidden();
  await beat(page, "Al", "Bo");
  await goHome(page);
  await expect(offer(page)).toBeVisible();
  const nextVisit = await context.newPage();
  await open(nextVisit);
  await expect(offer(nextVisit)).toBeVisible();

  await tap(page, "Show me how");
  await expect(page.locator(".steps li")).toHaveText([/Download everything/, /Add to Home Screen/, /Restore from a file/]);
  const file = await download(page, "Download everything");
  await expect(page.getByText("Last backup: today (01/03/2027).")).toBeVisible();
  await goHome(page);
  await tap(page, "Later");
  await page.clock.setSystemTime(new Date("2027-03-13T09:00:00Z"));
  await reload(page);
  await expect(offer(page)).toBeHidden();
  await tap(page, "Saved data");
  await expect(page.getByText("Last backup: 12 days ago (01/03/2027).")).toBeVisible();
  await page.clock.setSystemTime(new Date("2027-04-13T09:00:00Z"));
  await goHome(page);
  await expect(offer(page)).toBeVisible();

  const app = await newDevice();
  await app.addInitScript(() => (navigator.standalone = true));
  await open(app);
  await tap(app, "Bring them");
  await upload(app, "Restore from a file", file);
  await tap(app, "Restore");
  await goHome(app);
  await expect(app.locator(".offer")).toBeHidden();
  await barLink(app, "Standings").tap();
  await rowsOf(app, "Between people").toContain("1 Al 1 0 0 1016");
});

test("a browser's own question is used where it has one, and persistent storage needs no offer", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await beat(page, "Al", "Bo");
  await goHome(page);
  await checker(page)("offer to install", { mustFit: true });
  await tap(page, "Show me how");
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasAsked = true) })));
  await tap(page, "Install");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);

  await page.evaluate(() => (navigator.storage.persisted = async () => true));
  await goHome(page);
  await expect(button(page, "Saved data")).toBeVisible();
  await expect(offer(page)).toBeHidden();
});
