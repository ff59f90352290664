// Several tabs around one broker.
import { expect } from "@playwright/test";
import { PAGE, SMALL } from "../billiards/helpers.js";
import { check, heading, open, settled, tap } from "../support/app.js";
import { test as base } from "../support/fixtures.js";
import { startBroker } from "./broker.js";

export const test = base.extend({
  viewport: SMALL,
  // With loopback alone, Chromium finds addresses only for a page that may use these.
  permissions: [["camera", "microphone"], { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  broker: async ({}, use) => {
    const broker = await startBroker();
    await use(broker);
    await broker.kill();
  },
});

export const roomLine = (page) => page.locator(".screen > .room-strip .room-line");
export const hash = (page) => roomLine(page).getAttribute("data-hash");

/** Opens a room, at the site's usual broker if none is given, and returns its code and link. */
export async function host(page, broker, ...options) {
  await open(page, PAGE);
  return openRoom(page, broker, ...options);
}

export async function openRoom(page, broker, ...options) {
  await tap(page, "Host a game");
  await page.getByLabel("Your name").fill("Ada");
  if (broker) await page.getByLabel("Server", { exact: true }).fill(broker.address);
  for (const option of options) await check(page, option);
  await tap(page, "Open the room");
  return { code: await page.locator(".room-code").textContent(), link: await page.getByLabel("Link", { exact: true }).inputValue() };
}

/** Follows the link in a new tab, to play under `name` or else to watch. */
export async function knock(context, { link }, name) {
  const page = await context.newPage();
  await page.goto(link);
  await settled(page);
  await (name ? page.getByLabel("Your name").fill(name) : tap(page, "Watch instead"));
  await expect(heading(page)).toHaveText(name ? "Join a game" : "Watch a game");
  await tap(page, "Connect");
  return page;
}

export async function enter(context, room, name) {
  const page = await knock(context, room, name);
  await expect(roomLine(page)).toBeVisible();
  return page;
}

export async function expectAgreement(pages) {
  await expect.poll(async () => new Set(await Promise.all(pages.map(hash))).size).toBe(1);
}

/** Makes the next move with whatever aim is offered. Returns false once the rack is over. */
export async function takeTurn(players, watchers = []) {
  const pages = [...players, ...watchers];
  const before = await hash(players[0]);
  const state = (page) =>
    page.evaluate(() => {
      if (document.querySelector(".advice")?.textContent === "Tap the table to skip.") return "rolling";
      if (document.querySelector("dialog")) return "over";
      if (document.querySelector(".answers")) return "answer";
      return document.querySelector(".power[aria-disabled=false]") ? "shoot" : "idle";
    });
  for (;;) {
    for (const page of pages) {
      const due = await state(page);
      if (due === "over") return false;
      if (due === "rolling") await page.keyboard.press("Escape");
      if (due !== "answer" && due !== "shoot") continue;
      await settled(page);
      await heading(page).focus();
      await (due === "answer" ? tap(page, "Play on") : page.keyboard.press("Space"));
      await expect.poll(() => hash(players[0])).not.toBe(before);
      await expectAgreement(pages);
      return true;
    }
  }
}
