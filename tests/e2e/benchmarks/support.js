// Timing the built site in Chromium.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { SIZES } from "../support/layout.js";
import { serve } from "../support/server.js";

export async function withPage(run) {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  const context = await browser.newContext({ baseURL: site.url, hasTouch: true, viewport: SIZES.portrait });
  await run(await context.newPage(), site);
  await browser.close();
  site.close();
}

/** Milliseconds from a click until its scripts, saving included, and the layout after it are done. */
export const timeClick = (locator) =>
  locator.evaluate(async (element) => {
    // After 16 ms Yew leaves its effects to a timer with no delay, so those are waited for too.
    const [wait, deferred] = [setTimeout, []];
    window.setTimeout = (callback, delay) => (delay ? wait(callback, delay) : deferred.push(callback));
    const start = performance.now();
    element.click();
    do {
      deferred.shift()?.();
      await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
    } while (deferred.length > 0);
    window.setTimeout = wait;
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });

export async function report(label, measure, runs = 11) {
  const times = [];
  for (let run = 0; run < runs; run += 1) times.push(await measure());
  summarise(label, times);
}

export function summarise(label, times) {
  times.sort((a, b) => a - b);
  console.log(`${label}: median ${times[times.length >> 1].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms of ${times.length}`);
}

/** With no graphics card the table is drawn in software, which would be timed too. */
export const withoutPicture = (pageOrContext) => pageOrContext.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));

/** Makes the page's timers fire at once, and gives it `press(label)`, so that it can play thousands of rounds. */
export const hurry = (page) =>
  page.addInitScript(() => {
    const wait = setTimeout;
    // The patience with which a database is opened stays.
    window.setTimeout = (callback, delay) => wait(callback, [1000, 2000, 4000].includes(delay) ? delay : 0);
    window.press = async (label) => {
      const find = () => [...document.querySelectorAll("button:enabled")].find((button) => button.textContent.startsWith(label));
      while (!find()) await new Promise((resolve) => scheduler.postTask(resolve, { priority: "background" }));
      find().click();
      await scheduler.yield();
    };
  });

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** Chromium slows only the page, so each worker holds back its answer until it has taken `rate` times as long. */
export async function slowWorkers(page, rate) {
  const dawdle = (rate) => {
    const post = postMessage;
    let asked;
    addEventListener("message", () => (asked = performance.now()));
    let isFirst = true;
    self.postMessage = (answer) => {
      // The first answer has also waited for the download.
      setTimeout(() => post(answer), isFirst ? 0 : (rate - 1) * (performance.now() - asked));
      isFirst = false;
    };
  };
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.context().route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${dawdle})(${rate});${await response.text()}` });
  });
}
