// The room outlives its game, and its page.
import { addPeople, seat } from "../family/helpers.js";
import { host, knock, takeTurn } from "../network/helpers.js";
import { button, heading, open, reload, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { expectHeadings, invite, join, moveOn, openRoom, pair, roomLine, test, throwRounds, together } from "./helpers.js";

const barLink = (page, name) => page.getByRole("link", { name, exact: true });

test("two players hop to billiards and back, and the bar asks before it leaves a live game", async ({ page, broker, newDevice }) => {
  const [, guest, link] = await pair({ page, broker, newDevice }, "tictactoe");
  const both = [page, guest];
  await moveOn(both, "Nine-ball");
  await expectHeadings(both, "Ben to break");
  await together(...both);
  await expect(heading(await join(await newDevice(), link))).toHaveText("Ben to break");
  await takeTurn(both);

  await barLink(guest, "Standings").tap();
  await expect(guest.getByRole("dialog")).toContainText("Leave Ada waiting?");
  await tap(guest, "Leave anyway");
  await expect(roomLine(page)).toHaveText("Ben has stepped away to another screen.");
  await tap(guest, "Back to the game");
  await together(guest, page);
  expect(await takeTurn(both)).toBe(true);

  await moveOn([guest, page], "Saw");
  await throwRounds(both, ["Rock", "Paper"], [1]);
  await expectHeadings(both, /^Ben wins this round/);
  await barLink(page, "Home").tap();
  await tap(page, "Cancel");
  await expect(button(page, "Next round")).toBeVisible();
});

test("a guest who closed the tab gets the seat back, and hears if the host quit meanwhile", async ({ page, broker, newDevice }) => {
  const [, first, link] = await pair({ page, broker, newDevice }, "duel");
  const device = first.context();
  await tap(first, "Rock");
  await expect(page.getByText("Ben has chosen.")).toBeVisible();
  await first.close();
  const second = await device.newPage();
  await second.goto(link);
  await tap(second, "Carry on as Ben");
  await tap(page, "Paper");
  await expectHeadings([page, second], /^Ada wins this round/);

  await second.close();
  await tap(page, "Room", "Leave the room", "Yes, leave", "Home");
  const third = await device.newPage();
  await third.goto(link);
  await tap(third, "Ben");
  await expect(third.getByText("Ada has quit.")).toBeVisible();

  await join(third, await invite(page, broker, "spock"), "Ben");
  await expect(button(third, "Lizard")).toBeVisible();
});

test("billiards gives a closed tab's seat back, and a new invitation is not lost on Goodbye or in a live game", async ({ page, broker, newDevice }) => {
  const room = await host(page, broker);
  const device = (await newDevice()).context();
  const first = await knock(device, room, "Ben");
  await together(page, first);
  await first.close();
  const guest = await knock(device, room, "Ben");
  await together(guest, page);

  const other = await newDevice();
  await open(other, `#/billiards/host?server=${broker.address}`);
  await tap(other, "Open the room");
  const link = await other.getByLabel("Link", { exact: true }).inputValue();
  await guest.goto(link);
  await expect(heading(guest)).toHaveText("You are in another room");
  await tap(guest, "Back to the game", "Quit", "Yes, quit");
  await expect(heading(guest)).toHaveText("Goodbye!");
  await guest.goto(link);
  await tap(guest, "Connect");
  await expect(heading(guest)).toHaveText("Player 1 to break");
});

test("billiards at the tablet leaves an evening's room open, and each match is suggested by its own player", async ({ page, broker, newDevice }) => {
  await addPeople(page, "Ada", "Cy");
  await open(page, "#/evening");
  await tap(page, "Invite a friend");
  const guest = await join(await newDevice(), await openRoom(page, broker), "Ben");
  await seat(page, "Billiards", "Ada", "Cy");
  await expect(heading(page)).toHaveText("Ada to break");
  await expect(roomLine(guest)).toHaveText("Ada has stepped away to another screen.");
  await seat(page, "Tic-tac-toe", "Cy", "Ben");
  await expect(roomLine(guest)).toHaveText("Cy suggests Tic-tac-toe.");
  await tap(guest, "Let’s play");
  await expectHeadings([page], "Cy, place your X");
});

test("billiards at this device stands in front of a billiards room, for a waiting host, a host and a guest", async ({ page, broker, newDevice }) => {
  const playAlone = async (tab, ...answers) => {
    await barLink(tab, "Home").tap();
    await tap(tab, ...answers, "Billiards", "Guest", "Guest");
    await expect(heading(tab)).toHaveText("Guest to break");
    await reload(tab);
    await expect(heading(tab)).toHaveText("Guest to break");
  };
  const room = await host(page, broker);
  await playAlone(page);
  await tap(page, "Back to the game");
  await expect(heading(page)).toHaveText("Waiting for a second player…");
  const guest = await knock((await newDevice()).context(), room, "Ben");
  await together(page, guest);
  await playAlone(guest, "Leave anyway");
  await tap(guest, "Back to the game");
  await together(page, guest);

  await barLink(page, "Home").tap();
  await tap(page, "Leave anyway", "Billiards", "Ada", "Guest", "Yes, new game");
  await expect(page.locator(".plate")).toContainText(["Ada", "Guest"]);
  await tap(page, "Back to the game");
  await together(page, guest);
  expect(await takeTurn([page, guest])).toBe(true);
});
