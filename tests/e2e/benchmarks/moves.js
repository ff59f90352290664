// How long a move of tic-tac-toe takes from one device's finger to the other's screen.
import { invite, join, place } from "../remote/helpers.js";
import { startBroker } from "../network/broker.js";
import { tap } from "../support/app.js";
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

await withPage(async (page) => {
  await page.context().grantPermissions(["camera", "microphone"]);
  await page.context().addInitScript(watchBoard);
  const broker = await startBroker();
  const link = await invite(page, broker, "tictactoe");
  const players = [page, await join(await page.context().newPage(), link, "Ben")];
  const times = [];
  for (let game = 0; game < 4; game += 1) {
    for (const [index, square] of [..."123546879"].entries()) {
      const [mover, other] = [players[(game + index) % 2], players[(game + index + 1) % 2]];
      await place([mover], square);
      const shown = await other.waitForFunction((marks) => window.shown[marks], index + 1);
      times.push((await shown.jsonValue()) - (await mover.evaluate(() => window.tapped)));
    }
    for (const player of players) await tap(player, "Play again");
  }
  summarise("A move shows on the other device", times);
  await broker.kill();
});
