// The `peerjs` client library as a visitor: first a well-behaved one, then a rude one.
import { fileURLToPath } from "node:url";
import { expect } from "../support/fixtures.js";
import { enter, hash, host, roomLine, takeTurn, test } from "./helpers.js";

const CLIENT = fileURLToPath(new URL("../node_modules/peerjs/dist/peerjs.min.js", import.meta.url));

/** Opens a data channel to the room as `window.line`, and waits for the host's welcome. */
const watchWithClient = (page, { port }, { code }) =>
  page.evaluate(
    ([port, code]) =>
      new Promise((resolve, reject) => {
        const id = String((window.visits = (window.visits ?? 1000) + 1));
        const peer = new window.Peer(id, { host: "127.0.0.1", port, secure: false, config: { iceServers: [] } });
        peer.on("error", reject);
        peer.on("open", () => {
          const line = (window.line = peer.connect(`parlour-${code}`, { serialization: "raw", reliable: true }));
          line.on("open", () => line.send(`hello 3 ${JSON.stringify({ role: "observer", token: id, name: "" })}`));
          line.on("data", (text) => text.startsWith('{"record"') && resolve());
        });
      }),
    [port, code],
  );

test("the peerjs client can open a channel, and an observer's shots, junk and floods do no harm", async ({ page, context, broker }) => {
  const room = await host(page, broker);
  const guest = await enter(context, room, "Ben");
  const before = await hash(page);
  const stranger = await context.newPage();
  await stranger.goto("/neighbour/");
  await stranger.addScriptTag({ path: CLIENT });

  const shot = JSON.stringify({ preview: [0, [0, "concede"]] });
  for (const messages of [[shot, '{"end":{"quit":"second"}}'], ["{}", "\u0000"], ["x".repeat(20_000)], Array(2000).fill('"ping"')]) {
    await watchWithClient(stranger, broker, room);
    await expect(roomLine(page)).toContainText("1 watching");
    await stranger.evaluate((messages) => messages.forEach((text) => window.line.send(text)), messages);
    // It never pings, so the host drops it after hearing all of that, if not sooner.
    await expect(roomLine(page)).toHaveText(`Room ${room.code}`);
  }
  expect(await hash(page)).toBe(before);
  expect(await takeTurn([page, guest])).toBe(true);
});
