// How long a move of tic-tac-toe takes from a finger to the last screen, in a room of eight.
import { invite, join, place } from "../remote/helpers.js";
import { startBroker } from "../network/broker.js";
import { tap } from "../support/app.js";
import { SIZES } from "../support/layout.js";
import { summarise, withPage } from "./support.js";

/** Runs in the page. Notes each tap, and when the frame after each new mark begins. */
function watchBoard() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", () => (window.tapped = now()), true);
  window.shown = [];
  new MutationObserver(() => {
    const marks = document.querySelectorAll(".squares button > .icon").length;
    if (marks === 0) window.shown = [];
    else requestAnimationFrame(() => (window.shown[marks] ??= now()));
  }).observe(document, { subtree: true, childList: true });
}

/** Asking a page costs it time, so none is asked until all have had a while. */
async function timeGames(label, players, devices) {
  const times = [];
  for (let game = 0; game < 4; game += 1) {
    for (const [index, square] of [..."123546879"].entries()) {
      const mover = players[(game + index) % 2];
      await place([mover], square);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const shown = await Promise.all(devices.map(async (device) => (await device.waitForFunction((marks) => window.shown[marks], index + 1)).jsonValue()));
      times.push(Math.max(...shown) - (await mover.evaluate(() => window.tapped)));
    }
    if (game < 3) for (const player of players) await tap(player, "Play again");
  }
  summarise(label, times);
}

await withPage(async (page, site) => {
  const prepare = async (device) => {
    await device.context().grantPermissions(["camera", "microphone"]);
    await device.addInitScript(watchBoard);
    return device;
  };
  const broker = await startBroker();
  const link = await invite(await prepare(page), broker, "tictactoe");
  const devices = [page];
  for (const name of ["Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]) {
    const phone = await page.context().browser().newPage({ baseURL: site.url, hasTouch: true, viewport: SIZES.phone });
    devices.push(await join(await prepare(phone), link, name));
  }
  await timeGames("The host against a guest: a move shows on all 8 devices", devices.slice(0, 2), devices);

  const guests = devices.slice(2, 4);
  await tap(guests[0], "Room");
  await tap(guests[0], "Di", "Tic-tac-toe");
  await tap(guests[1], "Let’s play");
  await timeGames("Two guests, through the host", guests.toReversed(), devices);
  await broker.kill();
});
