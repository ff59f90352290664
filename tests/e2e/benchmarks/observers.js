// How long a shot takes from a player's key to the screens of 16 observers.
import { SMALL } from "../billiards/helpers.js";
import { startBroker } from "../network/broker.js";
import { enter, host, takeTurn } from "../network/helpers.js";
import { summarise, withoutPicture, withPage } from "./support.js";

await withPage(async (page) => {
  const context = page.context();
  await context.grantPermissions(["camera", "microphone"]);
  await withoutPicture(context);
  await context.addInitScript(() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("keyup", ({ code }) => code === "Space" && (window.struck = now()), true);
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...values) {
      const channel = createDataChannel.apply(this, values);
      channel.addEventListener("message", ({ data }) => data.includes('{"move":') && (window.heard = now()));
      return channel;
    };
    new MutationObserver(() => (window.shown = now())).observe(document, { subtree: true, attributeFilter: ["data-hash"] });
  });
  await page.setViewportSize(SMALL);
  const broker = await startBroker();
  const room = await host(page, broker);
  const players = [page, await enter(context, room, "Ben")];
  const observers = [];
  while (observers.length < 16) observers.push(await enter(context, room));

  const latest = async (pages, moment) => Math.max(...(await Promise.all(pages.map((page) => page.evaluate((moment) => window[moment] ?? 0, moment)))));
  const times = { heard: [], shown: [] };
  let struck = 0;
  while (times.shown.length < 11 && (await takeTurn(players, observers))) {
    const isShot = struck < (struck = await latest(players, "struck"));
    if (isShot) for (const moment in times) times[moment].push((await latest(observers, moment)) - struck);
  }
  summarise("It reaches the last of 16 observers", times.heard);
  summarise("The last has simulated it and shows it", times.shown);
  await broker.kill();
});
