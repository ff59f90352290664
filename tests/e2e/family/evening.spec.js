import { readFile } from "node:fs/promises";
import { easyPot, resume, shoot } from "../billiards/helpers.js";
import { keyboard } from "../product/keyboard.js";
import { button, check, heading, open, reload, rigEntropy, settled, tap } from "../support/app.js";
import { stopClock } from "../support/fingers.js";
import { expect, test } from "../support/fixtures.js";
import { play } from "../tictactoe/helpers.js";
import { addPeople, beat, duel, rowsOf, seat } from "./helpers.js";

/** The next match, as its game and its two players. */
async function next(page) {
  await expect(page.locator(".next-match")).toBeVisible();
  await settled(page);
  return /(.+): (.+) against (.+)/.exec(await heading(page).textContent()).slice(1);
}

/** Plays the next match so that the earlier name in the alphabet wins it. */
async function playNext(page) {
  const [game, first, second] = await next(page);
  await tap(page, "Play");
  await settled(page);
  if (game === "Saw") await (first < second ? duel(page, "Rock", "Saw") : duel(page, "Saw", "Rock"));
  else await play(page, first < second ? "14253" : "142596");
  await tap(page, "Back to the evening");
}

test("a podium of eight needs no scrolling on a tablet or a phone, either way up", async ({ page }) => {
  await addPeople(page, "Grandpa Joe", "Mia", "Ben", "Zoë", "Mum", "Dad", "Tom", "Alexandra");
  await open(page, "#/evening");
  await tap(page, "Tic-tac-toe", "Lizard Spock", "Start the evening", "Play");
  await duel(page, "Rock", "Saw");
  await tap(page, "Back to the evening", "End now");
  for (const [width, height] of [[1024, 768], [768, 1024], [390, 844], [844, 390]]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".podium li").nth(7)).toBeInViewport({ ratio: 1 });
  }
});

test("a round robin survives a reload and a new tab, takes a result back, and ends on a podium", async ({ page, context }) => {
  await addPeople(page, "Al", "Bo", "Cy", "Di");
  await open(page, "#/evening");
  await tap(page, "Lizard Spock");
  await expect(page.getByRole("status")).toHaveText("6 matches");
  await tap(page, "Start the evening");
  await expect(page.locator(".so-far")).toHaveText("Match 1 of 6About 12 min left");
  await playNext(page);
  const second = await next(page);
  await playNext(page);
  await tap(page, "Take back", "Yes, take it back");
  await reload(page);
  expect(await next(page)).toEqual(second);
  await page.close();

  const later = await context.newPage();
  await open(later, "#/home");
  await tap(later, "Carry on: Evening");
  for (let match = 2; match <= 6; match += 1) await playNext(later);
  await expect(heading(later)).toHaveText("Al wins the evening!");
  await expect(later.locator(".podium li")).toHaveText([/^Al1Champion/, /^Bo2./, /^Cy3./, "Di4Played 3 matches"]);
  await rowsOf(later, "The table").toEqual(["1 Al 3 0 0 6", "2 Bo 2 1 0 4", "3 Cy 1 2 0 2", "4 Di 0 3 0 0"]);

  const [file] = await Promise.all([later.waitForEvent("download"), tap(later, "Save picture")]);
  const pixels = await later.evaluate(async (bytes) => {
    const pen = new OffscreenCanvas(1200, 900).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [[200, 780], [1000, 780], [108, 330]].map(([x, y]) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join());
  }, [...(await readFile(await file.path()))]);
  // The brass step, the fourth, and the blue of Al's portrait.
  expect(pixels).toEqual(["232,187,85", "230,220,195", "125,180,234"]);

  await tap(later, "Finish");
  await expect(later.getByRole("listitem")).toContainText(["Al"]);
  await later.getByRole("link", { name: /^Open the evening/ }).tap();
  await expect(heading(later)).toHaveText("Al wins the evening!");
  await open(later, "#/home");
  await expect(later.locator(".face-button:has(.crown)")).toHaveText("Al");
  await open(later, "#/standings");
  await expect(later.locator(".champions li")).toHaveText(["Al1"]);
  await rowsOf(later, "Between people").toEqual(["Al 3 0 0", "Bo 2 1 0", "Cy 1 2 0", "Di 0 3 0"].map((row) => expect.stringContaining(row)));
});

test("a knockout goes to billiards and the Arena and back, while people come and go", async ({ page }) => {
  await addPeople(page, "Al", "Bo", "Cy", "Di");
  await open(page, "#/evening");
  await tap(page, "Cy", "Di", "Saw", "Tic-tac-toe", "Lizard Spock", "Nine-ball", "Fair fight");
  await check(page, "Knockout");
  await tap(page, "Start the evening");
  const [, first, second] = await next(page);
  await tap(page, "Play");
  await expect(heading(page)).toHaveText(`${first} to break`);
  await settled(page);
  await page.goBack();
  await tap(page, "Join or leave", "Cy", "Carry on");
  await expect(heading(page)).toHaveText(`${first} to break`);
  await resume(page, "nine-ball", easyPot(9), { players: [{ name: first }, { name: second }] });
  await shoot(page);
  await tap(page, "Back to the evening");
  expect(await next(page)).toEqual(["Fair fight", "Cy", first]);

  await rigEntropy(page, [1, 0]);
  await tap(page, "Play");
  await settled(page);
  await page.keyboard.press("End");
  await expect(heading(page)).toHaveText(/wins!/);
  const [winner] = (await heading(page).textContent()).split(" ");
  await tap(page, "Back to the evening");
  await expect(heading(page)).toHaveText(`${winner} wins the evening!`);
  await tap(page, "Join or leave", "Di");
  expect((await next(page)).slice(1).sort()).toEqual([winner, "Di"].sort());
  await tap(page, "Join or leave", "Di");
  await expect(heading(page)).toHaveText(`${winner} wins the evening!`);
  await rowsOf(page, "The table").toContainEqual(expect.stringContaining("Di Left"));
});

test("a game between others neither stands in for the match nor leads back to the table", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await open(page, "#/evening");
  await tap(page, "Saw", "Lizard Spock", "Start the evening", "Play");
  await seat(page, "Tic-tac-toe", "Al", "Guest");
  await open(page, "#/evening");
  await expect(button(page, "Carry on")).toBeHidden();
  await tap(page, "Play");
  await settled(page);
  await play(page, "14");
  await expect(button(page, "Undo").or(button(page, "Hint"))).toHaveCount(0);
  await play(page, "253");
  await beat(page, "Al", "Guest");
  await expect(button(page, "Play again")).toBeVisible();
});

test("an evening can be run by keyboard, and comes back to its table by itself", async ({ page }) => {
  await page.clock.install();
  await addPeople(page, "Al", "Bo");
  const hands = keyboard(page);
  await hands.open("#/evening");
  for (const label of ["Saw", "Lizard Spock", "Start the evening", "Skip", "Play"]) await hands.press(label);
  await settled(page);
  await stopClock(page);
  for (const digit of "14253") await page.keyboard.press(digit);
  await expect(button(page, "Back to the evening")).toBeVisible();
  await page.clock.runFor(7100);
  await page.clock.resume();
  await expect(page.getByText("Match 3")).toBeVisible();
  await hands.press("End now");
  await expect(heading(page)).toHaveText(/wins the evening!/);
});
