// What the games share: names, sound and the face-to-face layout.
import { FIRST, reachGame, reachMenu } from "../saw/helpers.js";
import { button, heading, open, reload, settled, tap, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { checker } from "../support/layout.js";
import { enter, expectTotal } from "../spock/helpers.js";
import { play, startTwoPlayers } from "../tictactoe/helpers.js";

const offered = (page) => page.getByRole("group", { name: "Tap who is playing" }).getByRole("button");
const notes = (page) => page.evaluate(() => window.notes);

/** Whether the heading reads upside down. */
const isTurned = (page) =>
  heading(page).evaluate((heading) => {
    const top = heading.insertBefore(document.createElement("div"), heading.firstChild).getBoundingClientRect();
    const bottom = heading.appendChild(document.createElement("div")).getBoundingClientRect();
    heading.querySelectorAll("div:empty").forEach((marker) => marker.remove());
    return top.y > bottom.y;
  });

test("names from one game are offered in the others, and in other tabs", async ({ page }) => {
  await enter(page, "Al");
  await reachMenu(page);
  await visit(page, "Arena");
  await tap(page, "Enter the arena");
  await expect(offered(page)).toHaveText(["Al", "Alice", "Bobby", "Guest"]);

  const other = await page.context().newPage();
  await open(other);
  await expect(other.getByLabel(FIRST)).toBeVisible();
  await expect(offered(other)).toHaveText(["Al", "Alice", "Bobby", "Guest"]);
  await open(other, "#/spock");
  await tap(other, "Bobby");
  await expectTotal(other, 0);
});

test("sound starts with a tap, wakes after another app, and stays muted", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      [window.notes, window.audio] = [window.notes + 1, this.context];
      start.call(this, when);
    };
  });
  await reachGame(page);
  await tap(page, "Rock", "Saw");
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
  await page.evaluate(() => window.audio.suspend());
  await tap(page, "Next round", "Rock", "Saw");
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");

  await tap(page, "Mute");
  await reload(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Next round", "Rock", "Saw");
  expect(await notes(page)).toBe(0);
});

test("face to face, Saw turns to whoever is next, and tic-tac-toe reads from both sides", async ({ page }) => {
  await reachGame(page);
  await tap(page, "Face to face");
  expect(await isTurned(page)).toBe(false);
  await tap(page, "Rock");
  await settled(page);
  expect(await isTurned(page)).toBe(true);
  await checker(page)("second pick", { mustFit: true });
  await tap(page, "Saw");
  await checker(page)("reveal", { mustFit: true });

  await startTwoPlayers(page);
  await expect(button(page, "Face to face")).toHaveAttribute("aria-pressed", "true");
  await play(page, "5");
  expect(await isTurned(page)).toBe(false);
  await expect(page.locator(".far")).toHaveText("Babbage, place your O");
  await expect(page.locator(".far")).toHaveCSS("rotate", "180deg");
  await checker(page)("second move", { mustFit: true });
});
