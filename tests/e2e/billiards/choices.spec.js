// The controls for what the rules leave to a player, and for practice.
import { alert, answer, button, heading, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { advice, balls, canvas, dialog, drag, easyPot, MIDDLE, point, resume, ruling, shoot, SMALL, start, type, TYPES } from "./helpers.js";

test.use({ viewport: SMALL });

const FAR_BALLS = { 1: [0.2, 1.8], 9: [0.8, 1.8] };

test("a foul gives ball in hand, which is dragged or typed", async ({ page }) => {
  await resume(page, "nine-ball", { balls: { 0: MIDDLE, ...FAR_BALLS }, stroke: [0, 0.05, 0, 0, 0] });
  await shoot(page);
  await expect(heading(page)).toHaveText("Ben to shoot");
  await expect(ruling(page)).toHaveText("Ada’s shot. Foul: the cue ball hit no ball. The opponent has ball in hand.");
  await drag(page, await point(canvas(page)), 0, 80);
  await expect.poll(async () => (await balls(page))[0][1]).toBeLessThan(0.8);

  await tap(page, "Numbers");
  await answer(page, "Place the cue ball", "20 180");
  await expect(alert(page)).toHaveText("The 1-ball is in the way.");
  await answer(page, "Place the cue ball", "25 50");
  await expect.poll(async () => (await balls(page))[0]).toEqual([0.25, 0.5]);
});

test("a weak break can be racked again", async ({ page }) => {
  await start(page, TYPES.eight);
  await tap(page, "Numbers");
  await type(page, { Power: 0.6 });
  await shoot(page);
  await expect(heading(page)).toHaveText("Player 2 to choose");
  await tap(page, "Re-rack, opponent breaks");
  await expect(heading(page)).toHaveText("Player 1 to break");
});

test("a push-out can be handed back", async ({ page }) => {
  await resume(page, "nine-ball", { balls: { 0: MIDDLE, ...FAR_BALLS }, stroke: [0, 0.2, 0, 0, 0], stage: "may push out" });
  await tap(page, "Push out");
  await shoot(page);
  await tap(page, "Hand the shot back");
  await expect(heading(page)).toHaveText("Ada to shoot");
  await expect(ruling(page)).toHaveText("Ben chose “Hand the shot back”.");
});

test("a call follows the aim, and can be changed or made a safety", async ({ page }) => {
  await resume(page, "eight-ball", { ...easyPot(8, { 9: [0.5, 1.5] }), solids: "first" }, { call_every_shot: true });
  await expect(advice(page)).toHaveText("Called: the 8-ball in the left head pocket.");
  await tap(page, "Call");
  await page.getByLabel("Play a safety").check();
  await expect(advice(page)).toHaveText("Called: a safety.");
  await page.getByLabel("Play a safety").uncheck();
  await page.getByLabel("Called pocket").selectOption("right side pocket");
  await shoot(page);
  await expect(dialog(page)).toContainText("dropped in the left head pocket, which was not called");
});

test("practice moves, removes and adds balls, sets up shots and undoes them", async ({ page }) => {
  await resume(page, "practice", { balls: { 0: [0.5, 0.3], 5: MIDDLE } });
  await drag(page, await point(canvas(page)), 140, 0);
  await expect.poll(async () => Object.keys(await balls(page))).toEqual(["0"]);
  await tap(page, "Set-ups", "Add the 7-ball");
  await expect.poll(async () => Object.keys(await balls(page))).toEqual(["0", "7"]);

  await tap(page, "Jump");
  const before = await balls(page);
  await shoot(page);
  await expect(ruling(page)).toHaveText("The 1-ball was pocketed.");
  await tap(page, "Undo");
  await expect.poll(() => balls(page)).toEqual(before);

  await tap(page, "Guide", "3D view", "Menu");
  await expect(button(page, "Guide")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "3D view")).toHaveAttribute("aria-pressed", "true");
});
