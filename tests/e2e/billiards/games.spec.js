// Snooker, carom and straight pool, through the screens.
import { addPeople, rowsOf, seat } from "../family/helpers.js";
import { button, heading, open, reload, rigEntropy, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { advice, choose, dialog, holdBalls, PAGE, playToTheEnd, resumeScoring, ruling, series, shoot, SMALL, strike, TYPES } from "./helpers.js";

test.use({ viewport: SMALL });

const points = (page) => page.locator(".plate .points");
const outlook = (page) => page.locator(".outlook small");
const [RED, YELLOW, PINK, BLACK] = [16, 31, 35, 36];

test("snooker scores a red, nominates by the aim, calls a miss and puts the balls back through a reload", async ({ page }) => {
  const balls = { 0: [0.35, 0.35], [RED]: [0.15, 0.15], [PINK]: [0.889, 2.677], [BLACK]: [0.889, 3.245] };
  await resumeScoring(page, "snooker", { balls, stroke: [1.25 * Math.PI, 1.2, 0, -0.25, 0] });
  await expect(outlook(page)).toHaveText(["Break 0", "21 left"]);
  await shoot(page);
  await expect(outlook(page)).toHaveText(["Break 1", "20 left"]);
  await expect(advice(page)).toContainText("Nominated: the pink.");
  await tap(page, "Call");
  await page.getByLabel("Called ball").selectOption("black");
  await tap(page, "Done");
  const before = (await series(page)).position.balls;

  await shoot(page);
  await expect(ruling(page)).toContainText("the pink was the wrong ball to hit first. It is a miss, and the opponent scores 7.");
  await reload(page);
  await tap(page, "Put the balls back");
  await expect(heading(page)).toHaveText("Ada to shoot");
  await expect(points(page)).toHaveText(["1", "7"]);
  expect((await series(page)).position.balls).toBe(before);
});

test("a frame starts from Home, and conceding it counts in the standings", async ({ page }) => {
  await addPeople(page, "Al", "Bo");
  await seat(page, "Billiards");
  await page.getByLabel("Game", { exact: true }).selectOption("Six-red snooker");
  await tap(page, "Al", "Bo");
  await expect(outlook(page)).toHaveText(["Break 0", "75 left"]);
  await tap(page, "Concede", "Yes, concede");
  await expect(dialog(page)).toContainText("Bo wins!Al conceded.");
  await open(page, "#/standings");
  await page.getByLabel("Game", { exact: true }).selectOption("Six-red snooker");
  await rowsOf(page, "Between people").toEqual([expect.stringContaining("Bo"), expect.stringContaining("Al")]);
});

test("nobody needs snookers once the frame is over", async ({ page }) => {
  await resumeScoring(page, "snooker", { balls: { 0: [0.35, 0.35], [BLACK]: [0.889, 3.245] }, ledger: { points: [0, 70] } });
  await expect(outlook(page)).toHaveText(["Break 0", "7 left", "9 snookers needed"]);
  await tap(page, "Concede", "Yes, concede");
  await expect(outlook(page)).toHaveText(["Break 0", "7 left"]);
});

test("three-cushion counts cushions as the shot rolls, and the yellow's shot has a link", async ({ page }) => {
  const balls = { 0: [0.7, 1], [RED]: [0.2, 2.6], [YELLOW]: [1.2, 2.6] };
  await resumeScoring(page, "three-cushion", { balls, stroke: [0, 1.5, 0, 0, 0] });
  await strike(page);
  await expect(page.locator(".cushions")).toHaveText("0 cushions");
  await page.evaluate(() => (performance.now = ((held) => () => held + 1500)(performance.now())));
  await expect(page.locator(".cushions")).toHaveText("1 cushion");
  await page.keyboard.press("Escape");
  await expect(outlook(page)).toHaveText(["To 5", "Inning 1", "Run 0", "Average 0 – 0"]);

  await reload(page);
  await shoot(page);
  await tap(page, "Replay", "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(/v=3&table=carom&.*_c31-/);
  await page.goto(link);
  await expect(button(page, "Slow motion")).toBeVisible();
});

test("the computer plays straight pool to its target", async ({ page }) => {
  await open(page, PAGE);
  await tap(page, TYPES.straight);
  await choose(page, "Points to win", "5");
  await choose(page, "Second: person or computer", "Expert");
  await rigEntropy(page, Array(200).fill(1));
  await holdBalls(page);
  await tap(page, "Rack the balls");
  await playToTheEnd(page);
  await expect(dialog(page)).toContainText(/Computer \(expert\) wins!.*It ended [56]–/);
});
