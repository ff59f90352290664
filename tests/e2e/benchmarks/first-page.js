// Loading the pages on a slow link and a slow processor.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { open, settled } from "../support/app.js";
import { DIST } from "../support/server.js";
import { slowDown, summarise, withPage } from "./support.js";

const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Milliseconds until the first question shows, if it does, and until the app is running. */
async function timeLoad(page, route) {
  await page.goto("/neighbour/");
  const session = await slowDown(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await page.addInitScript(() => {
    new PerformanceObserver((list) => (window.shown ??= list.getEntries()[0].startTime)).observe({ type: "element" });
    new MutationObserver(() => {
      document.querySelector("label[for=early-name]")?.setAttribute("elementtiming", "question");
      if (document.querySelector("#app main")) window.started ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(`./${route}`);
  await settled(page);
  return page.evaluate(() => ({ shown: window.shown, started: window.started }));
}

async function timeLoads(route, prepare = async () => {}) {
  const loads = [];
  while (loads.length < 7) {
    await withPage(async (page, site) => {
      await prepare(page, site);
      loads.push(await timeLoad(page, route));
    });
  }
  return { shown: loads.map(({ shown }) => shown), started: loads.map(({ started }) => started) };
}

async function install(page, site) {
  await open(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The page's throttle does not reach its service worker, so the server takes the link's time.
  const size = (file) => gzipSync(readFileSync(new URL(file, DIST))).length;
  site.mishap = (file) => file.endsWith(".html") && setTimeout(LINK.latency + (1000 * size(file)) / LINK.downloadThroughput);
}

const first = await timeLoads("");
summarise("The first question shows", first.shown);
summarise("The first page works", first.started);
const inArabic = (page) => page.addInitScript(() => localStorage.setItem("parlour.language", "ar"));
const arabic = await timeLoads("", inArabic);
summarise("The first question shows in Arabic", arabic.shown);
summarise("The first page works in Arabic", arabic.started);
summarise("A first visit to another game works", (await timeLoads("#/tictactoe")).started);
summarise("A return visit works", (await timeLoads("", install)).started);
summarise("A first visit to billiards works", (await timeLoads("#/billiards")).started);
