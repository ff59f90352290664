// What goes over the wire, and what a dishonest or sleeping device can do.
import { alert, heading, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { expectHeadings, moveOn, pair, roomLine, tapWire, test, together } from "./helpers.js";

const setHidden = (page, isHidden) =>
  page.evaluate((isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);

test("no pick is sent early, a false or missing reveal is named, and junk changes nothing", async ({ page, context, broker, newDevice }) => {
  await context.addInitScript(tapWire);
  const [, guest] = await pair({ page, broker, newDevice }, "duel");
  await tap(page, "Scissors");
  await expect(guest.getByText("Ada has chosen.")).toBeVisible();
  const sent = await page.evaluate(() => window.sent);
  expect(sent.filter((text) => text.includes('"seal"'))).toHaveLength(1);
  expect(sent.join() + (await guest.evaluate(() => JSON.stringify([sessionStorage, localStorage])))).not.toMatch(/scissors|"open|salt/);

  const wire = await page.evaluateHandle(() => (window.wire.send("\u0000"), window.wire));
  await page.waitForFunction((wire) => window.wire !== wire, wire);
  await together(page, guest);
  await page.evaluate(() => void (window.tamper = (text) => text.replace("scissors", "paper")));
  await tap(guest, "Rock");
  await expect(heading(guest)).toHaveText("This game does not count");
  await expect(alert(guest)).toContainText("What Ada’s device showed does not match");

  await moveOn([guest, page], "Lizard Spock");
  await page.evaluate(() => void (window.tamper = (text) => text.replace(/ .*"open".*/, " ")));
  await tap(page, "Lizard");
  await expect(guest.getByText("Ada has chosen.")).toBeVisible();
  await tap(guest, "Rock");
  await expect(alert(guest)).toContainText("Ada’s device has not revealed");
  await tap(page, "Room", "Leave the room", "Yes, leave");
  await expect(guest.getByText("Ada’s device never revealed")).toBeVisible();
});

test("a device in another app is said to be there, and nothing is contacted before a name is given", async ({ page, broker, newDevice }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  for (const form of ["host?game=arena", "join?room=00000-00000"]) {
    await page.goto(`./#/room/${form}`);
    await expect(page.getByLabel("Who are you?")).toBeVisible();
  }
  expect(sockets).toEqual([]);
  const [, guest] = await pair({ page, broker, newDevice }, "duel");
  await setHidden(guest, true);
  await expect(roomLine(page)).toHaveText("Ben is in another app.");
  await setHidden(guest, false);
  await together(page, guest);
  await expectHeadings([page], /^Ada/);
});
