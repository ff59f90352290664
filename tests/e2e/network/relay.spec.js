// A real coturn on loopback, and browsers that may use no other path.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { expectHeadings, join, openRoom, throwRounds } from "../remote/helpers.js";
import { alert, answer, check, open } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { freePort } from "../support/server.js";
import { test as base } from "./helpers.js";

const PASSWORD = "open&sesame";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  relay: async ({}, use, { outputDir }) => {
    const port = await freePort();
    const options = ["-n", "--no-cli", "--no-tls", "--no-dtls", "--no-stun", "--lt-cred-mech", "--allow-loopback-peers", "--log-file=stdout"];
    const values = { "listening-ip": "127.0.0.1", "relay-ip": "127.0.0.1", "listening-port": port, realm: "parlour", user: `family:${PASSWORD}`, pidfile: "", userdb: `${outputDir}.db` };
    const child = spawn("turnserver", [...options, ...Object.entries(values).map(([key, value]) => `--${key}=${value}`)], { stdio: "ignore" });
    await once(child, "spawn");
    const isListening = () => {
      const socket = connect(port, "127.0.0.1");
      return once(socket, "connect").then(() => Boolean(socket.destroy()), () => false);
    };
    await expect.poll(isListening).toBe(true);
    await use(`turn:127.0.0.1:${port}`);
    child.kill("SIGKILL");
  },
});

/** Runs in the page. It is what a network that allows no direct path comes to. */
function allowOnlyRelays() {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super({ ...configuration, iceTransportPolicy: "relay" });
      window.connection = this;
    }
  };
}

/** Runs in the page. The kinds of address at both ends of the path in use. */
async function pathInUse() {
  const stats = await window.connection.getStats();
  const pair = stats.get([...stats.values()].find(({ type }) => type === "transport").selectedCandidatePairId);
  return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
}

async function invite({ page, broker, newDevice }, address, password) {
  const guest = await newDevice();
  for (const device of [page, guest]) await device.addInitScript(allowOnlyRelays);
  await open(page, "#/room/host?game=saw");
  await check(page, "Against each other");
  await page.getByText("Connection", { exact: true }).tap();
  await page.getByText("Relay for strict networks").tap();
  await expect(page.getByText("The invitation carries this password")).toBeVisible();
  for (const [label, text] of [["address", address], ["user name", "family"], ["password", password]]) await page.getByLabel(`TURN ${label}`).fill(text);
  await page.getByText("Connection", { exact: true }).tap();
  return [guest, await openRoom(page, broker)];
}

test("with relays alone, the invitation's TURN server carries a game", async ({ page, broker, newDevice, relay }) => {
  const [guest, link] = await invite({ page, broker, newDevice }, relay, PASSWORD);
  await join(guest, link, "Ben");
  await throwRounds([page, guest], ["Rock", "Saw"]);
  await expectHeadings([page, guest], "Ada wins!");
  expect(await guest.evaluate(pathInUse)).toEqual(["relay", "relay"]);
});

test("when the relay will not have them, the guest is told that it is the network, and what to try", async ({ page, broker, newDevice, relay }) => {
  const [guest, link] = await invite({ page, broker, newDevice }, relay, "wrong");
  await guest.goto(link);
  await answer(guest, "Who are you?", "Ben");
  await expect(alert(guest)).toContainText("The network or the browser blocks a connection");
  await expect(guest.getByText("set a relay")).toBeVisible();
});
