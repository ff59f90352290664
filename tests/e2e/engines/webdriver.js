// Hands for Firefox and WebKitGTK, which Playwright cannot drive as their makers ship them.
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { findButton } from "../product/games.js";
import { freePort } from "../support/server.js";

const PATIENCE_MS = 30_000;
const KEYS = { Space: " ", Enter: "\uE007", Escape: "\uE00C" };

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        prefs: { "media.peerconnection.ice.loopback": true, "media.peerconnection.ice.obfuscate_host_addresses": false },
      },
    },
  },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: {} },
};

async function until(attempt, what) {
  let problem;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    const result = await attempt().catch((error) => void (problem = error));
    if (result) return result;
  }
  throw new Error(`Gave up on ${what}`, { cause: problem });
}

export async function launch({ driver, capabilities }, site) {
  const port = await freePort();
  const child = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => child.kill());
  let root = `http://127.0.0.1:${port}`;

  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(root + path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => call("/status"), driver);
  root += `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const run = (script, value = null) => call("/execute/sync", { script: `return (${script})(arguments[0])`, args: [value] });
  const read = (script, value) => until(() => run(script, value), `${script} with ${value}`);
  const settled = () => read(() => document.querySelector("#app main") && !document.querySelector(".guarded, fieldset:disabled"));
  const element = async (script, value) => `/element/${Object.values(await read(script, value))[0]}`;
  return {
    run,
    read,
    async open(route) {
      await call("/url", { url: "about:blank" });
      await call("/url", { url: new URL(route, site.url).href });
      await settled();
    },
    async write(text) {
      await settled();
      await call(`${await element(() => document.querySelector(".prompt.main input, main:not(:has(.prompt.main)) .prompt input"))}/value`, { text: text + KEYS.Enter });
    },
    async press(label) {
      await settled();
      await call(`${await element(findButton, label)}/click`, {});
    },
    key: (name) => call("/actions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] })) }] }),
    async close() {
      await call("", undefined, "DELETE");
      child.kill();
    },
  };
}
