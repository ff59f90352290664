// Each way of not getting into a room has its own message, and the form asks again.
import { PAGE } from "../billiards/helpers.js";
import { alert, button, heading, open, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { enter, host, knock, takeTurn, test } from "./helpers.js";

test.use({ expectsErrors: true });

test("a bad code and an unknown room are told apart, and the right code works in lower case", async ({ page, context, broker }) => {
  const { code } = await host(page, broker);
  const guest = await context.newPage();
  await open(guest, PAGE);
  await tap(guest, "Join a game");
  await guest.getByLabel("Server", { exact: true }).fill(broker.address);
  for (const [typed, message] of [["abc", "has 10 letters and digits"], ["00000-00000", "No room with that code"]]) {
    await guest.getByLabel("Room code").fill(typed);
    await tap(guest, "Connect");
    await expect(alert(guest)).toContainText(message);
  }
  await guest.getByLabel("Room code").fill(code.toLowerCase());
  await guest.keyboard.press("Enter");
  await expect(heading(guest)).toHaveText("Ada to break");
});

test("a server that is down is named to hosts and guests", async ({ page, broker }) => {
  await broker.kill();
  for (const [door, go] of [["host", "Open the room"], ["join", "Connect"]]) {
    await page.goto("/neighbour/");
    await open(page, `${PAGE}/${door}?room=00000-00000&server=${broker.address}`);
    await tap(page, go);
    await expect(alert(page)).toContainText("The server cannot be reached.");
  }
});

test("the host's name and unwanted observers are refused, and of two releases the older is told to reload", async ({ page, context, broker }) => {
  const room = await host(page, broker, "Allow observers");
  await expect(alert(await knock(context, room, "ada"))).toContainText("The host has that name.");
  const guest = await enter(context, room, "Ben");
  await expect(alert(await knock(context, room))).toContainText("does not allow observers");
  await page.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (text) {
      send.call(this, text.replace(/^hello \d+/, "hello 999"));
    };
  });
  const older = await knock(context, room, "Cy");
  await expect(alert(older)).toContainText("This device has an older version");
  await tap(older, "Reload");
  await expect(older.getByLabel("Room code")).toHaveValue(room.code);
  expect(await takeTurn([page, guest])).toBe(true);
});

test("a link that is pasted as the code brings its server", async ({ page, context, broker }) => {
  const { link } = await host(page, broker);
  const guest = await context.newPage();
  await open(guest, `${PAGE}/join`);
  await guest.getByLabel("Room code").fill(`Come and play: ${link}`);
  await expect(guest.getByLabel("Server", { exact: true })).toHaveValue(broker.address);
  await tap(guest, "Connect");
  await expect(heading(guest)).toHaveText("Ada to break");
});

test("without WebRTC the three buttons say why they are off", async ({ page }) => {
  await page.addInitScript(() => delete window.RTCPeerConnection);
  await open(page, PAGE);
  for (const door of ["Host", "Join", "Watch"]) await expect(button(page, `${door} a game`)).toBeDisabled();
  await expect(page.getByText("need WebRTC")).toBeVisible();
});

test("a server that is slow is said to be, and the wait can be cancelled", async ({ page, broker }) => {
  await page.clock.install();
  // It takes the call, and says nothing.
  await page.routeWebSocket(/peerjs/, () => {});
  await open(page, `${PAGE}/host?server=${broker.address}`);
  await tap(page, "Open the room");
  await expect(page.getByText("Connecting…")).toBeVisible();
  await page.clock.fastForward(25_000);
  await expect(page.getByText("The server is slow to answer.")).toBeVisible();
  await tap(page, "Cancel");
  await expect(page.locator(".progress")).toHaveText("");
  await expect(heading(page)).toHaveText("Host a game");
});
