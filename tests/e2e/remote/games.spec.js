// Each game to its end on two devices, with a reload on each side in each phase.
import { draft } from "../arena/helpers.js";
import { rowsOf } from "../family/helpers.js";
import { button, heading, open, reload, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { comeBack, expectHeadings, fight, invite, join, moveOn, pair, place, roomLine, test, throwRounds, together } from "./helpers.js";

const row = (text) => expect.stringContaining(text);

test("a duel survives a reload on each side in each phase, and counts once on both devices", async ({ page, broker, newDevice }) => {
  const link = await invite(page, broker, "duel");
  await reload(page);
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link);
  const guest = await join(await newDevice(), link, "Ben");
  const [both, reloadBoth] = [[page, guest], async () => (await comeBack(page, guest), comeBack(guest, page))];
  await together(...both);
  await reloadBoth();

  await tap(guest, "Saw");
  await expect(page.getByText("Ben has chosen.")).toBeVisible();
  await reloadBoth();
  await expect(guest.getByText("Your pick: Saw")).toBeVisible();
  await tap(page, "Rock");
  await expectHeadings(both, /^Ada wins this round/);
  await reloadBoth();
  await throwRounds(both, ["Rock", "Saw"], [2, 3]);
  await expectHeadings(both, "Ada wins!");
  await reloadBoth();

  for (const device of both) {
    await open(device, "#/standings");
    await rowsOf(device, "Between people").toEqual([row("Ada 1 0 0"), row("Ben 0 1 0")]);
  }
});

test("one room plays Saw, Lizard Spock, tic-tac-toe and the Arena while a third device watches", async ({ page, broker, newDevice }) => {
  const [, guest, link] = await pair({ page, broker, newDevice }, "saw");
  const watcher = await join(await newDevice(), link);
  const [both, all] = [[page, guest], [page, guest, watcher]];
  await throwRounds(both, ["Rock", "Paper"]);
  await expect(watcher.locator(".finale")).toHaveCount(2);
  for (const device of both) await expect(device.locator(".verdicts")).toHaveText(await watcher.locator(".verdicts").textContent());

  await tap(guest, "Say", "Well played");
  for (const device of all) await expect(roomLine(device)).toHaveText("Ben: “Well played”");
  await tap(guest, "Another game", "Arena");
  await expect(roomLine(page)).toHaveText("Ben suggests Arena.");
  await tap(page, "Not now");
  await expect(roomLine(guest)).toHaveText("Ada says not now.");
  await moveOn(both, "Lizard Spock");
  await throwRounds(both, ["Lizard", "Rock"]);
  await expectHeadings(all, /^Ben wins/);

  await moveOn([guest, page], "Tic-tac-toe");
  await expect(heading(guest)).toHaveText("Waiting for Ada…");
  await place(both, "14");
  await comeBack(page, guest);
  await comeBack(guest, page);
  await place(both, "253");
  await expectHeadings(all, /^Ada.* wins/);
  await tap(page, "Play again");
  await expect(roomLine(guest)).toHaveText("Ada would like a rematch.");
  await tap(guest, "Play again");
  await expect(heading(page)).toHaveText("Waiting for Ben…");

  await moveOn(both, "Arena");
  expect(await fight(guest)).toBe(await fight(page));
  await moveOn(both, "Draft");
  for (const device of both) await expect(device.locator(".lots")).toBeVisible();
  await draft(...both);
  const ending = await fight(page);
  await comeBack(guest, page);
  expect(await fight(guest)).toBe(ending);
  await expect(button(watcher, "Play again")).toHaveCount(0);

  await tap(guest, "Room", "Leave the room", "Yes, leave");
  for (const device of [page, watcher]) await expect(device.getByText("Ben has quit.")).toBeVisible();
  await open(guest, "#/tictactoe/record");
  await expect(guest.locator(".games li")).toHaveCount(1);
});
