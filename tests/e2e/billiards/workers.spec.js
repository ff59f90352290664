// The workers in which the computer and the coach think.
import { alert, heading, open, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { dialog, easyPot, resume, series, shoot, SMALL } from "./helpers.js";

test.use({ viewport: SMALL });

const EXPERT_FIRST = { players: [{ name: "Player", computer: "expert" }, { name: "Ben" }] };
const EXPERT_SECOND = { players: [{ name: "Ada" }, { name: "Player", computer: "expert" }] };

/** The page has so many `cores`. Its first `faulty` workers are sent nonsense, and `silent` ones nothing. */
const staff = (page, crew) =>
  page.addInitScript(({ cores = 2, faulty = 0, silent = false }) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores, configurable: true });
    const counts = (window.workers = { started: 0, stopped: 0 });
    const Real = (window.RealWorker ??= Worker);
    window.Worker = class extends Real {
      #isFaulty = counts.started++ < faulty;
      postMessage([name, task]) {
        this.addEventListener("error", (event) => event.preventDefault());
        if (!silent) super.postMessage([name, this.#isFaulty ? "?" : task]);
      }
      terminate() {
        counts.stopped += 1;
        super.terminate();
      }
    };
  }, crew);

const workers = (page) => page.evaluate(() => window.workers);

test("the coach finds the very same stroke on one core and on four", async ({ page }) => {
  const strokes = [];
  for (const cores of [1, 4]) {
    await staff(page, { cores });
    await resume(page, "nine-ball", easyPot(1, { 9: [0.8, 1.7] }), EXPERT_SECOND);
    await tap(page, "Show me", "Set the cue");
    await expect.poll(async () => (await series(page)).coaching?.has_hinted).toBe(true);
    expect(await workers(page)).toEqual({ started: cores, stopped: 0 });
    strokes.push((await series(page)).aim.stroke);
  }
  expect(strokes[0]).toBe(strokes[1]);
});

test("a player who has aimed three times is told their own chance", async ({ page }) => {
  // Two degrees off the pot.
  await resume(page, "practice", { ...easyPot(1), stroke: [1.25 * Math.PI + 0.04, 1.2, 0, 0, 0], in_hand: "anywhere" });
  for (let shot = 0; shot < 3; shot += 1) {
    await shoot(page);
    await tap(page, "Undo");
  }
  await tap(page, "Show me");
  await expect(page.locator(".summary")).toContainText(/Aiming as you have so far, you would make it [1-6]?\d times in 100\./);
});

test("leaving the game stops the thinking", async ({ page }) => {
  await staff(page, { silent: true });
  await resume(page, "nine-ball", easyPot(9), EXPERT_FIRST);
  await expect(heading(page)).toContainText("is thinking");
  await expect.poll(() => workers(page)).toEqual({ started: 2, stopped: 0 });
  await open(page, "#/home");
  await expect.poll(() => workers(page)).toEqual({ started: 2, stopped: 2 });
});

test("a worker that fails is replaced", async ({ page }) => {
  await staff(page, { cores: 1, faulty: 1 });
  await resume(page, "nine-ball", easyPot(9), EXPERT_FIRST);
  await expect(dialog(page)).toContainText("Computer (expert) wins!", { timeout: 30_000 });
  expect(await workers(page)).toEqual({ started: 2, stopped: 1 });
});

test("when its replacement fails too, the coach and the computer say so", async ({ page }) => {
  await staff(page, { faulty: 100 });
  await resume(page, "nine-ball", { ...easyPot(9), stroke: [0, 0.1, 0, 0, 0] }, EXPERT_SECOND);
  await tap(page, "Show me");
  await expect(alert(page)).toContainText("The computer could not think.");
  await tap(page, "Done");
  await shoot(page);
  await expect(page.locator("#failure")).toContainText("The computer could not think.");
});
