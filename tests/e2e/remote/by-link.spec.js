// Tic-tac-toe with no server at all.
import { rowsOf } from "../family/helpers.js";
import { alert, answer, heading, open, reload, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { checker } from "../support/layout.js";
import { letter, place } from "./helpers.js";

async function move(page, square) {
  await place([page], square);
  await tap(page, "Send your move");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await tap(page, "Close");
  return link;
}

test("each move gives a link, wrong links are explained, and the game counts once on both devices", async ({ page, context, newDevice }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await open(page, "#/tictactoe");
  await tap(page, "Invite a friend", "Play by link");
  await answer(page, "Who are you?", "Ada");
  const links = [await move(page, "1")];
  const friend = await newDevice();
  await friend.goto(`${links[0]}).`);
  await answer(friend, "Who are you?", "Ben");
  links.push(await move(friend, "4"));

  const tab = await context.newPage();
  for (const [device, square] of [[tab, "2"], [friend, "5"], [tab, "3"]]) {
    await device.goto(links.at(-1));
    links.push(await move(device, square));
  }
  await friend.goto(links[4]);
  await expect(heading(friend)).toHaveText(/^Ada.* wins/);
  await reload(friend);
  await expect(heading(friend)).toHaveText(/^Ada.* wins/);
  await expect(alert(friend)).toHaveCount(0);

  for (const [device, link, message] of [
    [friend, links[4], "opened here already"],
    [friend, links[2], "from earlier in the game"],
    [page, links[4], "the link that you made"],
    [friend, links[4].replace("14253", "14259"), "cut short or changed"],
  ]) {
    await device.goto(link);
    await expect(alert(device)).toContainText(message);
  }
  for (const device of [page, friend]) {
    await open(device, "#/standings");
    await settled(device);
    await rowsOf(device, "Between people").toEqual(["Ada 1 0 0", "Ben 0 1 0"].map((row) => expect.stringContaining(row)));
  }
  expect(sockets).toEqual([]);
});

test("it is offered in place of a room where there is no WebRTC", async ({ page }) => {
  await page.addInitScript(() => delete window.RTCPeerConnection);
  await open(page, "#/tictactoe");
  await tap(page, "Play by link");
  await expect(heading(page)).toHaveText("Play by link");
});

test("a browser that missed a move offers to carry on, an unsent move is listed so, and a bare address is explained", async ({ page, newDevice }) => {
  await open(page, letter("Ann", "", "5"));
  await open(page, letter("Ann", "Ben", "519"));
  await checker(page)("catching up", { mustFit: true });
  await tap(page, "Carry on");
  await expect(heading(page)).toHaveText("Ben, place your O");
  await place([page], "3");
  const address = page.url();
  await tap(page, "Games by link", "Send your move", "Send your move", "Copy link", "Close", "Games by link");
  await reload(page);
  await expect(page.locator(".games button")).toHaveText("Their move");

  const friend = await newDevice();
  await friend.goto(address);
  await expect(alert(friend)).toContainText("has none of its moves");
});
