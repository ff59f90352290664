// The page's process is killed at each step of a write in turn.

import { entries, save } from "../spock/helpers.js";
import { button, open, settled, tap, upload } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { readDatabases, store } from "../support/storage.js";
import { addPeople, database, goHome, longLog, rowsOf } from "./helpers.js";

/** Runs in the page. Halts it before the step of storing that `window.stepsLeft` counts down to. */
function haltAt(stepsLeft) {
  window.stepsLeft = stepsLeft;
  // All pages are written alike, so only the first two of a transaction are steps.
  const steps = [[IDBFactory, "open"], [IDBObjectStore, "put"], [IDBTransaction, "commit"], [BroadcastChannel, "postMessage"], [Storage, "removeItem"]];
  let writes = 0;
  for (const [{ prototype }, name] of steps) {
    const real = prototype[name];
    prototype[name] = function (...values) {
      writes = name === "put" ? writes + 1 : 0;
      // eslint-disable-next-line no-debugger -- the test is the debugger
      if (writes <= 2 && (window.stepsLeft -= 1) === 0) debugger;
      return real.apply(this, values);
    };
  }
}

/** Gives `attempt` a new page for each step, until one has got through. `check` sees what each crash has left. */
async function crashAtEachStep(context, attempt, check) {
  for (let step = 1; ; step += 1) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Debugger.enable");
    const halted = new Promise((resolve) => session.on("Debugger.paused", () => resolve(true)));
    const isHalted = await Promise.race([halted, attempt(page, step).then(() => settled(page)).then(() => false)]);
    if (isHalted) await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
    await page.close();
    if (!isHalted) return expect(step).toBeGreaterThan(4);
    await check?.(step);
  }
}

/** How many records of each kind are stored, by the keys of their pages. */
async function countsIn(page) {
  const counts = {};
  for (const key of Object.keys((await page.evaluate(readDatabases))["parlour.records"]?.pages ?? {})) {
    const [, kind, count] = /^(.+)\.\d+\.(\d+)\.\w+$/.exec(key);
    counts[kind] = (counts[kind] ?? 0) + Number(count);
  }
  return counts;
}

async function expectAllOrNone(page, whole) {
  const counts = await countsIn(page);
  if (Object.keys(counts).length > 0) expect(counts).toMatchObject(whole);
}

test("a game whose end was shown counts once, and is not offered again", async ({ page, context }) => {
  await addPeople(page, "Al", "Bo");
  await page.goto("/neighbour/");
  let games = 0;
  await crashAtEachStep(context, async (tab, step) => {
    await open(tab, "#/home/tictactoe");
    await expect(button(tab, "Carry on")).toBeHidden();
    await tap(tab, "Al", "Bo");
    await tab.waitForURL(/#\/tictactoe/);
    await settled(tab);
    for (const key of "1425") await tab.keyboard.press(key);
    // The steps that are counted must be the last move's, not those of a write that is still under way.
    await expect.poll(async () => JSON.stringify((await tab.evaluate(readDatabases))["parlour.unfinished"])?.match(/\bone\b/g)?.length).toBe(4);
    await settled(tab);
    await tab.evaluate(haltAt, step);
    games += 1;
    await tab.keyboard.press("3");
  });
  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual([`1 Al ${games} 0 0`, `2 Bo 0 ${games} 0`].map((row) => expect.stringContaining(row)));
  expect(await countsIn(page)).toMatchObject({ result: games, "tictactoe.game": games });
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")))).toEqual([]);
  await goHome(page);
  await expect(button(page, "Carry on: Tic-tac-toe")).toBeHidden();
});

test("the migration is all or none, and counts once", async ({ page, context }) => {
  await page.goto("/neighbour/");
  await page.evaluate(database, longLog(3, 2, 1_700_000_000));
  await store(page, entries(save("Pupil 1", 7, 3)));
  const whole = { person: 2, result: 3, opening: 1 };
  const attempt = async (tab, step) => {
    await tab.addInitScript(haltAt, step);
    await open(tab);
  };
  await crashAtEachStep(context, attempt, () => expectAllOrNone(page, whole));
  await open(page, "#/standings");
  await rowsOf(page, "Against: Computer (level not recorded)").toEqual(["Pupil 1 7 3 0"]);
  expect(await countsIn(page)).toMatchObject(whole);
});

test("a restore is all or none, and is never shown as done before it is", async ({ page, context }) => {
  const { family, "log.000001": log } = longLog(3, 2, 1_700_000_000);
  const file = `{"format":"parlour-backup","version":3,"spock_players":${JSON.stringify([save("Pupil 1", 7, 3)])},"family":${family},"result_pages":[${log}]}`;
  const [whole, shown] = [{ person: 2, result: 3, opening: 1 }, []];
  await page.goto("/neighbour/");
  const attempt = async (tab, step) => {
    tab.on("console", (message) => message.text() === "done" && shown.push("done"));
    await open(tab, "#/saved");
    await upload(tab, "Restore from a file", file);
    await button(tab, "Restore").waitFor();
    await settled(tab);
    await tab.evaluate(() => new MutationObserver(() => document.querySelector(".success") && console.log("done")).observe(document.body, { subtree: true, childList: true }));
    await tab.evaluate(haltAt, step);
    await tap(tab, "Restore");
  };
  await crashAtEachStep(context, attempt, async () => {
    expect(shown).toEqual([]);
    await expectAllOrNone(page, whole);
  });
  expect([shown[0], await countsIn(page)]).toMatchObject(["done", whole]);
});
