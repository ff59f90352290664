// The site as another device on a home network sees it: not from loopback, and over plain HTTP.
import { easyPot, PAGE, resume, shoot } from "../billiards/helpers.js";
import { heading, open, reload, tap } from "../support/app.js";
import { HOME_HOST } from "../support/chromium.js";
import { expect } from "../support/fixtures.js";
import { enter, host, openRoom, roomLine, takeTurn, test as base } from "./helpers.js";

const test = base.extend({
  // As scripts/serve --lan sets it up.
  baseURL: ({ ownSite, broker }, use) => {
    ownSite.brokerPort = broker.port;
    use(ownSite.url.replace("127.0.0.1", HOME_HOST));
  },
});
const qrCode = (page) => page.getByRole("img", { name: "The link as a QR code" });

test("network.json is fetched for a network game, and not for a local one", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("network.json") && fetched.push(request.url()));
  await resume(page, "nine-ball", easyPot(1, { 9: [0.8, 1.8] }));
  await shoot(page);
  await tap(page, "New game", "Yes, new game");
  await expect(heading(page)).toHaveText("New Game");
  expect(fetched).toEqual([]);
  await tap(page, "Host a game");
  await expect(page.getByLabel("Server", { exact: true })).toHaveValue(new RegExp(`^ws://${HOME_HOST}:\\d+$`));
  expect(fetched).toHaveLength(1);
});

test("two devices meet at the site's own broker, by a link that both can open", async ({ page, context }) => {
  const room = await host(page);
  await expect(qrCode(page)).toBeVisible();
  expect(room.link).toMatch(new RegExp(`^http://${HOME_HOST}:\\d+/repo/#/billiards/join\\?room=${room.code}&v=6$`));
  const guest = await enter(context, room, "Ben");
  await reload(guest);
  await expect(roomLine(guest)).toHaveText(/^Room /);
  expect(await takeTurn([page, guest])).toBe(true);
});

test("a host on loopback is told that its link stays there, and its code works from the network", async ({ page, context, broker, ownSite }) => {
  await page.goto(ownSite.url + PAGE);
  const { code } = await openRoom(page, broker);
  await expect(page.getByText("This link works only on this computer.")).toBeVisible();
  await expect(qrCode(page)).toHaveCount(0);

  const guest = await context.newPage();
  await open(guest, PAGE);
  await tap(guest, "Join a game");
  await guest.getByLabel("Room code").fill(code);
  await tap(guest, "Connect");
  await expect(heading(guest)).toHaveText("Ada to break");
});
