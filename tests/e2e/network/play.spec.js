// A room from its opening to its end, with a real broker and real data channels.
import { dialog, reading } from "../billiards/helpers.js";
import { heading, reload, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { checker } from "../support/layout.js";
import { startBroker } from "./broker.js";
import { enter, expectAgreement, hash, host, knock, roomLine, takeTurn, test } from "./helpers.js";

test("a host, a guest and two observers, one late, end a rack alike and need both players for a rematch", async ({ page, context, broker }) => {
  test.slow();
  const room = await host(page, broker, "Nine-ball");
  const early = await knock(context, room);
  await expect(page.getByText("1 observer so far.")).toBeVisible();
  const guest = await enter(context, room, "<b>Ben</b>");
  for (const tab of [page, guest, early]) await expect(heading(tab)).toHaveText("Ada to break");
  await expect(early.locator(".scoreboard")).toContainText("<b>Ben</b>");

  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => reading(page, "Fine aim")).not.toBe(0);
  for (const tab of [guest, early]) await expect.poll(() => reading(tab, "Fine aim")).toBe(await reading(page, "Fine aim"));

  await takeTurn([page, guest], [early]);
  const late = await enter(context, room);
  const everyone = [page, guest, early, late];
  await expectAgreement(everyone);
  while (await takeTurn([page, guest], [early, late]));
  for (const tab of everyone) {
    await tab.keyboard.press("Escape");
    await expect(dialog(tab).getByRole("heading")).toHaveText(/ wins!$/);
    await expect(roomLine(tab)).toHaveText(`Room ${room.code} · 2 watching`);
  }
  await expectAgreement(everyone);

  await tap(page, "Another game", "Close");
  await tap(guest, "Rematch");
  await expect(dialog(page)).toContainText("would like a rematch");
  await expect(dialog(guest)).toContainText("Waiting for Ada");
  await tap(page, "Rematch");
  for (const tab of everyone) await expect(heading(tab)).toHaveText(/ to break$/);
});

test("an observer's leaving ends nothing, and a player's quitting is asked about and told to all", async ({ page, context, broker }) => {
  const room = await host(page, broker);
  const [guest, leaver, stayer] = [await enter(context, room, "Ben"), await enter(context, room), await enter(context, room)];
  await tap(leaver, "Quit", "Yes, quit");
  await expect(roomLine(page)).toContainText("1 watching");
  await tap(guest, "Quit", "No, go back");
  expect(await takeTurn([page, guest], [stayer])).toBe(true);

  await tap(guest, "Quit", "Yes, quit");
  await expect(heading(guest)).toHaveText("Goodbye!");
  for (const tab of [page, stayer]) await expect(tab.getByText("Ben has quit.")).toBeVisible();
  await expect(heading(page)).toHaveText("Waiting for a second player…");
  await tap(page, "Quit", "Yes, quit");
  await expect(heading(page)).toHaveText("New Game");
  await expect(stayer.getByText("Ada has quit.")).toBeVisible();
});

test("either player can reload and go on, and a closed tab is noticed", async ({ page, context, broker }) => {
  const guest = await enter(context, await host(page, broker), "Ben");
  for (const tab of [guest, page]) {
    await takeTurn([page, guest]);
    const before = await hash(page);
    await reload(tab);
    for (const each of [tab, page, guest]) await expect(roomLine(each)).toHaveText(/^Room /);
    expect([await hash(page), await hash(guest)]).toEqual([before, before]);
  }
  await takeTurn([page, guest]);
  await guest.close();
  await expect(roomLine(page)).toContainText("The link to Ben is lost.");
});

test.describe(() => {
  // The browser logs each socket that fails.
  test.use({ expectsErrors: true });

  test("play goes on without the broker, and the room takes its code again when it is back", async ({ page, context, broker }) => {
    const room = await host(page, broker);
    const guest = await enter(context, room, "Ben");
    await broker.kill();
    await expect(roomLine(page)).toContainText("The server is out of reach.");
    expect([await takeTurn([page, guest]), await takeTurn([page, guest])]).toEqual([true, true]);
    await reload(guest);
    await expect(roomLine(guest)).toContainText("The server is out of reach, so this device cannot get back to Ada’s room.");
    await expect(roomLine(page)).toHaveText("The server is out of reach, so Ben cannot come back yet.");

    const again = await startBroker(broker.port);
    await expect(roomLine(page)).toHaveText(`Room ${room.code}`);
    await expectAgreement([page, await enter(context, room)]);
    await again.kill();
  });
});

test("the forms and the waiting room fit and are accessible, and nothing is contacted before Connect", async ({ page, broker }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  for (const door of ["host", "join", "watch"]) {
    await page.goto(`./#/billiards/${door}`);
    await expect(page.getByLabel("Server", { exact: true })).toHaveValue("ws://127.0.0.1:9000");
    await checker(page)(door, { mustFit: true });
  }
  expect(sockets).toEqual([]);
  await page.goto("/neighbour/");
  await host(page, broker);
  await checker(page)("waiting", { mustFit: true });
});

test("two devices agree on a frame of snooker, where the coach takes both and the guest can concede", async ({ page, context, broker }) => {
  const guest = await enter(context, await host(page, broker, "Snooker"), "Ben");
  await expect(guest.locator(".outlook")).toContainText("147 left");
  await takeTurn([page, guest]);
  await expectAgreement([page, guest]);
  await guest.keyboard.press("Escape");
  await expect(heading(guest)).toHaveText(/^Ben to/);
  if (await guest.locator(".answers").isVisible()) await tap(guest, "Play on");
  await tap(guest, "Show me", "Ben allows it");
  await expect(guest.getByText("Ada can allow it on their turn.")).toBeVisible();
  await expectAgreement([page, guest]);
  await tap(guest, "Done", "Concede", "Yes, concede");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toContainText("Ada wins!Ben conceded.");
});
