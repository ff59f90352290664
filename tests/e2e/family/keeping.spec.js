import { readFileSync } from "node:fs";
import { entries, save } from "../spock/helpers.js";
import { alert, button, download, open, reload, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { block, fillDatabase, readDatabases, store, stored, valuesIn } from "../support/storage.js";
import { play } from "../tictactoe/helpers.js";
import { addPeople, beat, database, longLog, openOn, rowsOf, seat } from "./helpers.js";

const sample = (file) => readFileSync(new URL(`../../samples/${file}`, import.meta.url), "utf8");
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
  expect(valuesIn(await download(page, "Download what can be read"), "result")).toHaveLength(1);
});

/** Runs in the page. The household's database fails to open, or never answers, as often as `window.mishaps` says. */
function openBadly([way, mishaps]) {
  const { open } = IDBFactory.prototype;
  window.mishaps = mishaps;
  IDBFactory.prototype.open = function (name, version) {
    if (name !== "parlour.records" || (window.mishaps -= 1) < 0) return open.call(this, name, version);
    if (way === "fails") throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    return Object.create(IDBOpenDBRequest.prototype, { readyState: { value: "pending" }, onupgradeneeded: { set() {} }, onsuccess: { set() {} }, onerror: { set() {} } });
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
    expect(valuesIn(await download(always, "Download everything"), "result")).toHaveLength(1);
    await expect(alert(always)).toBeHidden();
  });
}

test("with the database full, a result waits, and is stored once there is room", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await fillDatabase(page);
  await beat(page, "Al", "Bo");
  await expect(alert(page)).toContainText("storage is full");
  await fillDatabase(page, false);
  await beat(page, "Al", "Bo");
  await expect(alert(page)).toBeHidden();
  await open(page, "#/standings");
  await reload(page);
  await rowsOf(page, "Between people").toEqual(["1 Al 2 0 0 1031", "2 Bo 0 2 0 969"]);
});

test("a tab of the old release that is still open loses nothing, and its stores go after a quiet month", async ({ page, context }) => {
  const old = await context.newPage();
  await openOn(page, longLog(3, 2, 1_700_000_000), "#/saved");
  await expect(page.getByText("People: 2. Results: 3.")).toBeVisible();
  await old.goto("/neighbour/");
  await old.evaluate(database, longLog(5, 2, 1_700_000_120));
  await old.evaluate(() => new BroadcastChannel("parlour.family").postMessage(null));
  await expect(page.getByText("People: 2. Results: 5.")).toBeVisible();
  await store(old, entries(save("Ada", 7, 3)));
  await expect(page.getByText("10 rounds")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 31 * 86_400_000);
  await reload(page);
  await expect.poll(async () => [Object.keys(await old.evaluate(readDatabases)), await stored(old)]).toEqual([["parlour.records", "parlour.unfinished"], {}]);
  await reload(page);
  await expect(page.getByText("10 rounds")).toBeVisible();
});

test("a full log says so, refuses a restore, and can be emptied", async ({ page }) => {
  await openOn(page, longLog(100_000, 4, 1_700_000_000), "#/saved");
  await expect(alert(page)).toContainText("limit of 100,000 results");
  await upload(page, "Restore from a file", sample("backup-v3.json"));
  await expect(alert(page).last()).toContainText("Nothing can be restored: there would be more than 100,000 results");
  await tap(page, "Cancel", "Delete all results", "Yes, delete");
  await expect(page.getByText("Results: 0.")).toBeVisible();
  await expect(alert(page)).toBeHidden();
});
