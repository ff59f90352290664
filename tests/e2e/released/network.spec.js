// Rooms that were open, and tabs that still run the release.
import { PAGE, reading } from "../billiards/helpers.js";
import { expectAgreement, roomLine, test } from "../network/helpers.js";
import { alert, open, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { entries, expectTexts, plant, released, sample, skipTo, strike } from "./helpers.js";

const KEY = "parlour.billiards.network";
const [WAITING, HOST, GUEST] = ["waiting", "host", "guest"].map((name) => entries(`network-${name}.json`)[KEY]);

/** The one change to a sample: its broker is gone, and another program may have that port. */
const pointAt = (broker, text) => text.replace(/ws:\/\/127\.0\.0\.1:\d+/, broker.address);

/** Reloads a stored tab a second after it was last in touch, since a room is kept for only twelve hours. */
async function resume(page, broker, session, seed) {
  const { seen, role } = JSON.parse(session);
  await plant(page, "sessionStorage", { [KEY]: pointAt(broker, session) }, seed);
  await page.addInitScript((time) => (Date.now = () => time + Math.floor(performance.now())), seen + 1000);
  let listings = 0;
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (listings += payload.includes('"OPEN"'))));
  await open(page, PAGE);
  // A host cannot be called until the broker has its room.
  if (role === "host") await expect.poll(() => listings).toBeGreaterThanOrEqual(1);
}

test("the release's waiting room opens again, and its invitation leads there", async ({ page, context, broker }) => {
  await resume(page, broker, WAITING, 3);
  await expectTexts(page, "Waiting for a second player…", "70000-04000");
  const guest = await context.newPage();
  await open(guest, pointAt(broker, released("invitation-link.txt")));
  await expect(guest.getByLabel("Room code")).toHaveValue("70000-04000");
  await expect(guest.getByLabel("Server", { exact: true })).toHaveValue(broker.address);
  await guest.getByLabel("Your name").fill("Łukasz");
  await tap(guest, "Connect");
  for (const tab of [page, guest]) await expectTexts(tab, "Ada to break", /Łukasz\s*9 left/);
});

test("the release's host and guest find each other, and play on", async ({ page, context, broker }) => {
  const guest = await context.newPage();
  await resume(page, broker, HOST, 3);
  await resume(guest, broker, GUEST, 4);
  for (const tab of [page, guest]) await expect(roomLine(tab)).toHaveText("Room 70000-04000");
  await expectTexts(page, "Søren to shoot", /Ada\s*Søren\s*8 left/, "Ada missed.");
  await strike(guest);
  for (const tab of [guest, page]) await skipTo(tab, "Ada to shoot");
  await expectTexts(guest, "Søren missed.");
  expect(await reading(guest, "Fine aim")).toBe(213.91);
});

test("an invitation from a host who still runs the release says that the host must reload", async ({ page, broker }) => {
  await open(page, pointAt(broker, released("invitation-link.txt")));
  await tap(page, "Connect");
  await expect(alert(page)).toContainText("The other device has an older version of Parlour, and must reload.");
});

test("version 1's host, guest and observer find each other, and play the shot that was pending", async ({ page, context, broker }) => {
  const tabs = [page, await context.newPage(), await context.newPage()];
  const sessions = sample("billiards-network-v1.jsonl").trim().split("\n");
  for (const [index, tab] of tabs.entries()) await resume(tab, broker, sessions[index], index);
  for (const tab of tabs) {
    await expect(roomLine(tab)).toHaveText("Room WN6H7-BH6J0 · 1 watching");
    await skipTo(tab, "Ben to shoot");
    await expectTexts(tab, "Ben’s shot.");
  }
  await expectAgreement(tabs);
});
