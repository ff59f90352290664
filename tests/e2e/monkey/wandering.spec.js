// Seeded random taps, keys, Back and reloads. MONKEY_STEPS and MONKEY_SEED choose a longer or another run.
import assert from "node:assert/strict";
import { SMALL } from "../billiards/helpers.js";
import { entries, save } from "../spock/helpers.js";
import { open } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { store } from "../support/storage.js";
import { generator, runs } from "./chance.js";

const MOST_LOOKS = 1500;
const KEYS = ["1", "2", "3", "4", "5", "9", "Enter", "Enter", "Space", "Space", "Escape", "Tab", "Tab", "ArrowLeft", "ArrowUp", "q"];
const TEXTS = ["Alice", "Bobby", "Keeper", "Zoë 🙂 W", "ada@example.org", "ada@example.org", "1", "2", "rock", "", "<b>", "-0,3", "x".repeat(300)];

test.use({ viewport: SMALL });

function ignoreNavigation(error) {
  if (!/navigat|ERR_ABORTED|Not attached/.test(error.message)) throw error;
}

/** Runs in the page: what there is to touch, and how much is saved. Null until there is a screen. */
async function survey([pick, useBar, option]) {
  // A link needs a moment to lead anywhere.
  await new Promise(requestAnimationFrame);
  const failure = document.querySelector("#failure");
  if (failure) return { failures: [failure.textContent] };
  if (!document.querySelector("#app main:not(.guarded, [data-storing])")) return null;
  const dialog = document.querySelector("dialog");
  const isLive = (element) => element.offsetWidth > 0 && !element.matches(":disabled, [type=file]");
  const area = dialog ?? document.querySelector(useBar ? ".bar" : "main");
  const controls = [...area.querySelectorAll("button, a, input, select, summary, canvas")].filter(isLive);
  const target = controls[Math.floor(pick * controls.length)];
  target?.scrollIntoView({ block: "center" });
  // A list's own pop-up is out of a tap's reach, so the choice is made here.
  const isList = target instanceof HTMLSelectElement;
  if (isList) {
    target.selectedIndex = Math.floor(option * target.length);
    target.dispatchEvent(new Event("change", { bubbles: true }));
  }
  const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("parlour.records"));
  // A page's key has its count of records.
  const keys = await done(database.transaction("pages").objectStore("pages").getAllKeys());
  database.close();
  const saved = keys.filter((key) => /^(result|tictactoe)\./.test(key)).reduce((sum, key) => sum + Number(key.split(".").at(-2)), 0);
  const title = `${location.pathname}${location.hash.split("?")[0]}: ${area.querySelector("h1, h2")?.textContent}`;
  return { failures: [], controls: controls.length, x: x + width / 2, y: y + height / 2, isList, isField: target?.type === "text", mayDelete: Boolean(dialog) || /^(Remove|Undo)/.test(target?.textContent), saved, title };
}

async function wander(page, site, steps, seed) {
  test.setTimeout(300_000 + steps * 500);
  const { random, any } = generator(seed);
  const crashes = [];
  page.on("pageerror", (error) => crashes.push(error.message));
  page.on("console", (message) => message.type() === "error" && crashes.push(message.text()));
  // A socket would reach a broker that is not the test's own.
  await page.routeWebSocket(/./, (socket) => socket.close());
  await open(page);
  await store(page, entries(save("Keeper", 3, 2)));

  const titles = new Set();
  let last = { saved: 0 };
  for (let step = 0; step < steps; step += 1) {
    if (!page.url().startsWith(site.url)) await open(page);
    const where = `step ${step}, after ${last.title}`;
    const dice = [random(), random() < 0.05, random()];
    let now;
    // A screen that is loading has nothing to touch either, but not for long.
    for (let looks = 0; !now?.controls && !now?.failures.length; looks += 1) {
      assert.ok(looks < MOST_LOOKS, `a dead end at ${where}`);
      if (looks > 0) await page.waitForTimeout(20);
      now = await page.evaluate(survey, dice).catch(ignoreNavigation);
    }
    // Playwright's own assertions would take a third of the run.
    assert.deepEqual([...crashes, ...now.failures], [], where);
    // Only a confirmed question, or the removal of a result, may delete anything.
    if (!last.mayDelete) assert.ok(now.saved >= last.saved, `a lost save at ${where}`);
    titles.add((last = now).title);

    const roll = random();
    if (roll < 0.015) await page.reload().catch(ignoreNavigation);
    else if (roll < 0.025) await page.goBack().catch(ignoreNavigation);
    else if (roll < 0.25) await page.keyboard.press(any(KEYS));
    else if (!now.isList) {
      await page.touchscreen.tap(now.x, now.y);
      if (now.isField) {
        await page.keyboard.press("ControlOrMeta+A");
        await page.keyboard.insertText(any(TEXTS));
        await page.keyboard.press("Enter");
      }
    }
  }
  console.log(`${titles.size} different headings`);
  expect(titles.size).toBeGreaterThan(10);
}

// Playwright slows down as its log of one test grows, so a long run is split.
for (const { steps, seed } of runs(300, 1000)) {
  test(`${steps} steps with seed ${seed} give no panic, console error, dead end or lost save`, ({ page, site }) => wander(page, site, steps, seed));
}
