// Two devices, and the games that they play through a real broker.
import { expect } from "@playwright/test";
import { roomLine } from "../network/helpers.js";
import { answer, button, check, heading, open, settled, startReload, tap } from "../support/app.js";

export { roomLine, test } from "../network/helpers.js";

/** On the form that Invite a friend opens. Gives the link. */
export async function openRoom(page, broker, name = "Ada") {
  await page.getByText("Connection", { exact: true }).tap();
  await page.getByLabel("Server", { exact: true }).fill(broker.address);
  await answer(page, "Who are you?", name);
  return page.getByLabel("Link", { exact: true }).inputValue();
}

export async function invite(page, broker, game) {
  await open(page, `#/home/${game}`);
  await tap(page, "Invite a friend");
  if (game === "duel") await check(page, "Against each other");
  return openRoom(page, broker);
}

/** Begins a transfer. Gives its link. */
export async function showCode(page, broker) {
  await open(page, "#/saved");
  await tap(page, "Send to another device");
  await page.getByText("Connection", { exact: true }).tap();
  await page.getByLabel("Server", { exact: true }).fill(broker.address);
  await tap(page, "Show a code");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

/** Follows the link, to play under `name` or else to watch. */
export async function join(page, link, name) {
  await page.goto(link);
  await (name ? answer(page, "Who are you?", name) : tap(page, "Watch instead", "Connect"));
  await expect(roomLine(page)).toBeVisible();
  return page;
}

/** Ada on `page`, and Ben on another device. */
export async function pair({ page, broker, newDevice }, game) {
  const link = await invite(page, broker, game);
  const guest = await join(await newDevice(), link, "Ben");
  await together(page, guest);
  return [page, guest, link];
}

export async function together(...pages) {
  for (const page of [...pages, ...pages]) await expect(roomLine(page)).toHaveText(/^Room /);
}

export async function comeBack(page, ...others) {
  await startReload(page);
  await together(page, ...others);
}

/** Plays out a hand game in which each always picks the same. */
export async function throwRounds(pages, picks, rounds = [1, 2, 3]) {
  for (const round of rounds) {
    for (const [index, page] of pages.entries()) await tap(page, ...(round > 1 ? ["Next round"] : []), picks[index]);
  }
}

/** The first of `pages` makes the first of these moves. */
export async function place(pages, squares) {
  for (const [index, square] of [...squares].entries()) {
    await settled(pages[index % 2]);
    await pages[index % 2].locator(".squares button").nth(square - 1).tap();
  }
}

export async function moveOn([first, second], game) {
  await tap(first, "Room", game);
  await tap(second, "Let’s play");
}

/** Watches the match to its end, and gives the headline. */
export async function fight(page) {
  await expect(page.locator(".deal")).toBeVisible();
  if (await button(page, "Fight!").isVisible()) await tap(page, "Fight!", "Skip to end");
  await expect(button(page, "Play again")).toBeVisible();
  return heading(page).textContent();
}

export async function expectHeadings(pages, text) {
  for (const page of pages) await expect(heading(page)).toHaveText(text);
}

/** Keeps `window.sent`, and passes each message through any `window.tamper`. */
export function tapWire() {
  const { send } = RTCDataChannel.prototype;
  window.sent = [];
  RTCDataChannel.prototype.send = function (text) {
    window.wire = this;
    const changed = window.tamper ? window.tamper(text) : text;
    window.sent.push(changed);
    send.call(this, changed);
  };
}

/** The address that a game by link has after these moves. */
export function letter(x, o, moves) {
  const body = `v=1&game=abc123def456&x=${x}&o=${o}&moves=${moves}`;
  const fnv = [...Buffer.from(body)].reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return `#/tictactoe/post?${body}&check=r${BigInt.asUintN(53, fnv).toString(16).padStart(14, "0")}`;
}
