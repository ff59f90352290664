// What a player does and sees, in any of the games.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page) => page.getByRole("heading", { level: 1 });
export const alert = (page) => page.getByRole("alert");

/** Waits for the app to be running, with its effects done and the double-tap guard over. */
export async function settled(page) {
  const isSettled = () => document.querySelector("#app main") && !document.querySelector(".guarded, fieldset:disabled, [data-storing]") && !window.dueTimers?.size;
  // Asking once is much cheaper than starting to wait, and is nearly always enough.
  if (!(await page.evaluate(`Boolean((${isSettled})())`).catch(() => false))) await page.waitForFunction(isSettled);
}

/** Waits also for the reveal's animation. */
export async function still(page) {
  await settled(page);
  await page.waitForFunction(() => document.getAnimations().length === 0 && !document.querySelector(".withholding"));
}

/** A picture of a page, or of a locator. */
export async function screenshot(subject) {
  await subject.evaluate(() => window.veil && (window.veil.disabled = true));
  return subject.screenshot();
}

export async function open(page, route = "") {
  await page.goto(`./${route}`);
  await settled(page);
}

/** A screen can show before its effects have stored it or set its address, so those come first. */
export async function startReload(page) {
  await page.waitForFunction(() => !window.dueTimers?.size);
  await page.reload();
}

export async function reload(page) {
  await startReload(page);
  await settled(page);
}

const IN_TABLE_MENU = ["Show me", "3D view", "Guide", "Fine aim", "Numbers", "Set-ups", "Undo", "Concede", "Series", "Follow", "Replay", "Rules", "New game", "Quit"];

/** At a billiards table, it opens the menu for whatever is in there. */
export async function tap(page, ...names) {
  for (const name of names) {
    await settled(page);
    const wanted = button(page.locator("body:not(:has(dialog)), dialog"), name);
    if (IN_TABLE_MENU.includes(name) && (await page.locator("body:not(:has(dialog)) .rail").count()) > 0 && (await wanted.count()) === 0) await tap(page, "Menu");
    await wanted.tap();
  }
}

export async function check(page, label) {
  await settled(page);
  await page.getByLabel(label, { exact: true }).tap();
}

export async function answer(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  // With nothing typed, Enter is guarded as a tap is.
  if (text === "") await settled(page);
  await field.fill(text);
  await field.press("Enter");
}

/** Presses the key at `code` on a layout where it types `key`. */
export async function pressAs(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key, code });
}

/** Queues 32-bit values to come out of crypto.getRandomValues before any real ones. */
export async function rigEntropy(page, values) {
  await page.evaluate((values) => {
    if (!window.rigged) {
      const real = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) => {
        if (window.rigged.length === 0) return real(array);
        const bytes = new DataView(array.buffer, array.byteOffset, array.byteLength);
        for (let at = 0; at < array.byteLength; at += 4) bytes.setUint32(at, window.rigged.shift(), true);
        return array;
      };
    }
    window.rigged = values;
  }, values);
}

export async function expectRows(page, rows) {
  const read = (rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent));
  await expect.poll(() => page.locator("tbody tr").evaluateAll(read)).toEqual(rows.map((row) => row.map(String)));
}

export const barLink = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });

export async function goHome(page) {
  await barLink(page, "Home").tap();
  await expect(page).toHaveTitle("Home · Parlour");
  await settled(page);
}

/** Goes by Home to a game, as it was left, or to the saved data. */
export async function visit(page, title) {
  await goHome(page);
  await tap(page, title.replace(/^Rock.*(Saw|Lizard, Spock)$/, "$1").replace(",", ""));
  if (title !== "Saved data") await tap(page, "Menu");
  await expect(page).toHaveTitle(`${title} · Parlour`);
  await settled(page);
}

/** Taps a button, and returns the text of the file that it downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return readFile(await file.path(), "utf8");
}

export async function upload(page, label, contents) {
  await page.getByLabel(label).setInputFiles({ name: "chosen", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Back, or with a negative count Forward, over the three screens of each `visit` to a game. */
export const unvisit = (page, screens = 3) => page.evaluate((screens) => history.go(-screens), screens);
