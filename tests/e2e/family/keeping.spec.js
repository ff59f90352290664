import { readFileSync } from "node:fs";
import { alert, answer, button, download, open, reload, settled, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { block } from "../support/storage.js";
import { play } from "../tictactoe/helpers.js";
import { addPeople, beat, database, goHome, longLog, openOn, rowsOf, seat } from "./helpers.js";

const sample = (file) => readFileSync(new URL(`../../samples/${file}`, import.meta.url), "utf8");
const outbox = (page) => expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox"))));
const ONE_WIN = ["1 Al 1 0 0 1016", "2 Bo 0 1 0 984"];

test("two tabs both count, even in the same instant, and a third shows it", async ({ page, context }) => {
  await addPeople(page, "Al", "Bo");
  const [other, watcher] = [await context.newPage(), await context.newPage()];
  await open(watcher, "#/standings");
  await open(other, "#/home");
  for (const tab of [page, other]) {
    await seat(tab, "Tic-tac-toe", "Al", "Bo");
    await play(tab, "1425");
  }
  await Promise.all([page, other].map((tab) => tab.keyboard.press("3")));
  await rowsOf(watcher, "Between people").toEqual(["1 Al 2 0 0 1031", "2 Bo 0 2 0 969"]);
});

for (const [moment, stall] of Object.entries({
  before: () => (IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, { onupgradeneeded: { set() {} }, onsuccess: { set() {} }, onerror: { set() {} } })),
  after: () => (Storage.prototype.removeItem = () => {}),
})) {
  test(`a game counts once if the page closes just ${moment} its result is stored`, async ({ page, context }) => {
    await addPeople(page, "Al", "Bo");
    await seat(page, "Duel", "Al", "Bo");
    await tap(page, "Rock", "Saw", "Next round", "Rock", "Saw", "Next round", "Rock");
    await settled(page);
    await page.evaluate(`void (${stall})()`);
    await tap(page, "Saw");
    await outbox(page).toHaveLength(1);
    if (moment === "after") await settled(page);
    await page.close();

    const next = await context.newPage();
    await open(next, "#/standings");
    await rowsOf(next, "Between people").toEqual(ONE_WIN);
    await reload(next);
    await rowsOf(next, "Between people").toEqual(ONE_WIN);
    await outbox(next).toEqual([]);
    await goHome(next);
    await expect(button(next, "Carry on: Duel")).toBeHidden();
  });
}

test("with the database blocked, play is kept under a warning, through a reload, and can be downloaded", async ({ page }) => {
  await block(page, "indexedDB");
  await addPeople(page, "Al", "Bo");
  await beat(page, "Al", "Bo");
  await expect(alert(page)).toContainText("not being saved, because this browser blocks storage");
  await open(page, "#/standings");
  await reload(page);
  await rowsOf(page, "Between people").toEqual(ONE_WIN);
  await alert(page).getByRole("link").tap();
  await expect(button(page, "Download everything")).toBeHidden();
  expect(JSON.parse(await download(page, "Download what can be read")).result_pages[0].results).toHaveLength(1);
});

/** Runs in the page. The family's database fails to open, or never answers, as often as `window.mishaps` says. */
function openBadly([way, mishaps]) {
  const { open } = IDBFactory.prototype;
  window.mishaps = mishaps;
  IDBFactory.prototype.open = function (name, version) {
    if (name !== "parlour.family" || (window.mishaps -= 1) < 0) return open.call(this, name, version);
    if (way === "fails") throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    return Object.create(IDBOpenDBRequest.prototype, { onupgradeneeded: { set() {} }, onsuccess: { set() {} }, onerror: { set() {} } });
  };
}

for (const way of ["fails", "never answers"]) {
  test(`a database that ${way} is tried again, and until it is read no file passes for a backup`, async ({ page, context }) => {
    await addPeople(page, "Al", "Bo");
    await beat(page, "Al", "Bo");
    const [once, always] = [await context.newPage(), await context.newPage()];
    await once.addInitScript(openBadly, [way, 1]);
    await always.addInitScript(openBadly, [way, 1000]);
    await Promise.all([open(once, "#/standings"), open(always, "#/saved")]);
    await rowsOf(once, "Between people").toEqual(ONE_WIN);

    await expect(alert(always)).toContainText("People and results cannot be read");
    await expect(button(always, "Download everything")).toBeHidden();
    const [part] = await Promise.all([always.waitForEvent("download"), tap(always, "Download what can be read")]);
    expect(part.suggestedFilename()).toContain("partial-copy");
    await always.evaluate(() => (window.mishaps = 0));
    await button(always.getByRole("alert"), "Try again").tap();
    await expect(always.getByText("No backup has been made")).toBeVisible();
    expect(JSON.parse(await download(always, "Download everything")).result_pages[0].results).toHaveLength(1);
    await expect(alert(always)).toBeHidden();
  });
}

test("with the database full, a result waits, and is stored once there is room", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await beat(page, "Al", "Bo");
  await expect(alert(page)).toContainText("storage is full");
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await beat(page, "Al", "Bo");
  await expect(alert(page)).toBeHidden();
  expect(JSON.parse((await page.evaluate(database))["log.000001"]).results).toHaveLength(2);
});

test("what a newer release stored is reported and never overwritten, until it is deleted", async ({ page }) => {
  await openOn(page, { family: '{"version":99}' }, "#/people");
  await answer(page, "Add a person", "Al");
  await expect(alert(page)).toContainText("a newer version of Parlour wrote it");
  expect(await page.evaluate(database)).toEqual({ family: '{"version":99}' });
  await alert(page).getByRole("link").tap();
  await tap(page, "Delete family", "Yes, delete");
  await expect(alert(page)).toBeHidden();
  await reload(page);
  await expect(page.getByText("People: 1.")).toBeVisible();
});

test("a backup joins another device's log to this one, and a second time changes nothing", async ({ page, browser, baseURL }) => {
  await addPeople(page, "Ben", "Bo");
  await beat(page, "Ben", "Bo");
  await open(page, "#/people");
  await tap(page, "Ben");
  await answer(page, "New name", "Benjamin");
  await tap(page, "Mute");
  await open(page, "#/saved");
  await expect(page.getByText("kept only for this tab")).toBeVisible();
  const file = await download(page, "Download everything");

  const other = await browser.newPage({ baseURL, hasTouch: true });
  await openOn(other, JSON.parse(sample("family-v1.json")), "#/saved");
  await upload(other, "Restore from a file", file);
  await expect(other.locator(".card p")).toContainText(["1 person will take a newer name", "1 result will be added", "The settings will be taken"]);
  await tap(other, "Restore");
  await expect(button(other, "Mute")).toHaveAttribute("aria-pressed", "true");
  await upload(other, "Restore from a file", file);
  await expect(other.getByText("Nothing will change.")).toBeVisible();
  await open(other, "#/standings");
  await rowsOf(other, "Between people").toEqual(expect.arrayContaining(["Benjamin 2 1 0", "Zoë 1 1 0", "Bo 0 1 0"].map((row) => expect.stringContaining(row))));
  await other.close();
});

test("a full log says so, refuses a restore, and can be emptied", async ({ page }) => {
  await openOn(page, longLog(100_000, 4, 1_700_000_000), "#/saved");
  await expect(alert(page)).toContainText("limit of 100,000 results");
  await upload(page, "Restore from a file", sample("backup-v3.json"));
  await expect(alert(page).last()).toContainText("Nothing can be restored: there would be more than 100,000 results");
  await tap(page, "Cancel", "Delete all results", "Yes, delete");
  await settled(page);
  expect(Object.keys(await page.evaluate(database))).toEqual(["family"]);
  await expect(alert(page)).toBeHidden();
});
