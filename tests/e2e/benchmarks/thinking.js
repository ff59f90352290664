// The billiards computer in the page: how long the top level thinks, and how long it holds the page up.
import { advice, choose, PAGE, SMALL, TYPES } from "../billiards/helpers.js";
import { open, tap } from "../support/app.js";
import { slowWorkers, summarise, withoutPicture, withPage } from "./support.js";

/** In each game, unless it ends first. */
const DECISIONS = 10;

/** Times each stay of "is thinking" in the heading, each answer of a worker, and any long task. */
function watch() {
  const times = (window.times = { turns: [], answers: [], long: [] });
  const stays = [];
  let stay;
  new MutationObserver(() => {
    const isThinking = document.querySelector("h1")?.textContent.includes("is thinking");
    if (isThinking && !stay) stays.push((stay = { from: performance.now(), to: Infinity }));
    if (isThinking || !stay) return;
    stay.to = performance.now();
    times.turns.push(stay.to - stay.from);
    stay = undefined;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });

  new PerformanceObserver((tasks) => {
    const isWithin = ({ startTime }) => stays.some(({ from, to }) => from <= startTime && startTime <= to);
    times.long.push(...tasks.getEntries().filter(isWithin).map(({ duration }) => duration));
  }).observe({ type: "longtask" });

  // The page has done with an answer when an urgent task gets its turn.
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener("message", () => {
        const start = performance.now();
        scheduler.postTask(() => times.answers.push(performance.now() - start), { priority: "user-blocking" });
      });
    }
  };
}

for (const slowdown of [1, 6]) {
  await withPage(async (page) => {
    await page.setViewportSize(SMALL);
    await withoutPicture(page);
    await slowWorkers(page, slowdown);
    await open(page, PAGE);
    await page.evaluate(watch);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const long = [];
    for (const type of [TYPES.eight, TYPES.nine, TYPES.snooker, TYPES.cushions]) {
      await tap(page, type);
      for (const seat of ["First", "Second"]) await choose(page, `${seat}: person or computer`, "Expert");
      await tap(page, "Rack the balls");
      const enough = (await page.evaluate(() => window.times.turns.length)) + DECISIONS;
      const isDone = (enough) => window.times.turns.length >= enough || document.querySelector("dialog");
      while (!(await page.evaluate(isDone, enough))) {
        if ((await advice(page).allTextContents()).includes("Tap the table to skip.")) await page.keyboard.press("Escape");
        await page.waitForTimeout(500);
      }
      // Opening a menu is no part of the thinking, even if that goes on behind it.
      long.push(...(await page.evaluate(() => window.times.long.splice(0))));
      await tap(page, "New game", "Yes, new game");
      await page.evaluate(() => window.times.long.splice(0));
    }
    const { turns, answers } = await page.evaluate(() => window.times);
    console.log(`Four games between experts, with the CPU slowed ${slowdown} times`);
    summarise("Thinking", turns);
    summarise("Taking a worker's answer", answers);
    console.log(`Tasks of 50 ms or more while it thought: ${long.join(", ") || "none"}`);
  });
}
