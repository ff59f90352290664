// One whole game of each kind in Firefox and WebKitGTK, and a duel and a rack between Chromium and Firefox. Run by scripts/engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { invite } from "../remote/helpers.js";
import { SMALL } from "../billiards/helpers.js";
import { startBroker } from "../network/broker.js";
import { hash, host } from "../network/helpers.js";
import { dueAtTheTable, GAMES } from "../product/games.js";
import { keyboard } from "../product/keyboard.js";
import { heading, tap } from "../support/app.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { ENGINES, launch } from "./webdriver.js";

async function setUp(context, engine) {
  const site = await serve();
  context.after(site.close);
  const hands = await launch(engine, site);
  context.after(hands.close);
  return { site, hands };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (context) => {
    const { hands } = await setUp(context, engine);
    for (const [game, play] of Object.entries(GAMES)) await context.test(game, () => play(hands));
  });
}

test("WebKit reads the household after a page was left in mid-write, and has the result once after Back", async (context) => {
  const { hands } = await setUp(context, ENGINES.WebKitGTK);
  await GAMES.saw(hands);
  await hands.open("#/standings");
  const standings = () => document.querySelector("main table")?.textContent;
  const first = await hands.read(standings);
  assert.match(first, /Alice/);
  await hands.run(() => history.go(-2));
  await hands.read(() => location.hash !== "#/standings" && document.querySelector("#app main"));
  await hands.run(() => void (location.hash = "#/standings"));
  assert.equal(await hands.read(standings), first);
});

async function setUpPair(context) {
  const { site, hands: firefox } = await setUp(context, ENGINES.Firefox);
  const [broker, browser] = [await startBroker(), await chromium.launch(launchOptions)];
  context.after(() => Promise.all([broker.kill(), browser.close()]));
  const page = await browser.newPage({ baseURL: site.url, hasTouch: true, viewport: SMALL, permissions: ["camera", "microphone"] });
  return { page, firefox, broker };
}

test("Chromium and Firefox open each other's seals", async (context) => {
  const { page, firefox, broker } = await setUpPair(context);
  await firefox.open(await invite(page, broker, "duel"));
  await firefox.write("Ben");
  await Promise.all([tap(page, "Paper"), firefox.press("Rock")]);
  await heading(page).getByText("wins this round").waitFor();
  await firefox.read(() => document.querySelector("h1").textContent === "Ada wins this round");
});

test("Chromium and Firefox end a rack with the same hash", { timeout: 300_000 }, async (context) => {
  const { page, firefox, broker } = await setUpPair(context);
  await firefox.open((await host(page, broker, "Nine-ball")).link);
  await firefox.press("Connect");

  async function playOut(hands, peek) {
    for (let due; (due = await peek(dueAtTheTable)) !== "over"; ) {
      assert.doesNotMatch(await peek(() => document.querySelector("main").textContent), /has been corrected/);
      if (due === "answer") await hands.press("Play on");
      else if (due) await hands.key(due);
    }
  }
  await firefox.read(() => document.querySelector(".room-line"));
  await Promise.all([playOut(keyboard(page), (script) => page.evaluate(script)), playOut(firefox, firefox.run)]);
  assert.equal(await firefox.read(() => document.querySelector(".room-line").dataset.hash), await hash(page));
});
