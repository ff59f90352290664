// The `peerjs` client library as a caller that knows only what the broker does.
import { fileURLToPath } from "node:url";
import { expect } from "../support/fixtures.js";
import { enter, host, takeTurn, test } from "./helpers.js";

const CLIENT = fileURLToPath(new URL("../node_modules/peerjs/dist/peerjs.min.js", import.meta.url));

/** Opens a data channel to `name`, says `text`, and gives all that it hears until the channel closes. */
const call = (page, { port }, name, text) =>
  page.evaluate(
    ([port, name, text]) =>
      new Promise((resolve, reject) => {
        const [id, heard] = [String((window.visits = (window.visits ?? 1000) + 1)), []];
        const peer = new window.Peer(id, { host: "127.0.0.1", port, secure: false, config: { iceServers: [] } });
        peer.on("error", reject);
        peer.on("open", () => {
          const line = peer.connect(name, { serialization: "raw", reliable: true });
          line.on("open", () => line.send(text));
          line.on("data", (text) => heard.push(text));
          line.on("close", () => resolve(heard));
        });
      }),
    [port, name, text],
  );

test("the broker sees no code or name, and the id that it does see lets nobody in", async ({ page, context, broker }) => {
  const seen = [];
  const overhear = (tab) =>
    tab.on("websocket", (socket) => {
      seen.push(socket.url());
      socket.on("framesent", ({ payload }) => seen.push(payload));
    });
  overhear(page);
  context.on("page", overhear);
  const room = await host(page, broker);
  const guest = await enter(context, room, "Benedict");
  expect(seen.join()).toContain("OFFER");
  for (const secret of [...room.code.split("-"), "Benedict"]) expect(seen.join()).not.toContain(secret);

  const name = new URL(seen[0]).searchParams.get("id");
  const stranger = await context.newPage();
  await stranger.goto("/neighbour/");
  await stranger.addScriptTag({ path: CLIENT });
  expect(await call(stranger, broker, name, `hello 6 ${"0".repeat(64)}`)).toEqual(["hello 6 "]);
  expect(await call(stranger, broker, name, '0 {"enter":{"role":"observer"}}')).toEqual([]);
  expect(await takeTurn([page, guest])).toBe(true);
});
