// Real hands: double taps, resting thumbs, pinches, a turned tablet and other keyboards.
import { alert, button, heading, pressAs, settled, tap } from "../support/app.js";
import { fingers, point, stopClock } from "../support/fingers.js";
import { expect, test } from "../support/fixtures.js";
import { advice, balls, canvas, dialog, drag, easyPot, finger, MIDDLE, reading, resume, ruling, series, slider, stored, strike } from "./helpers.js";

const PHONE = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const SPREAD = { balls: { 0: MIDDLE, 1: [0.5, 1.6], 9: [0.8, 1.8] } };
test.use({ viewport: PHONE });

const aim = (page) => expect.poll(() => reading(page, "Fine aim"));
const handle = (page) => point(slider(page, "Power"), 0.5, 0.15);
const shots = async (page) => (await series(page)).scores[0].shots;

test("a double tap on a dialog's answer does not swing the aim", async ({ page }) => {
  await page.clock.install();
  await resume(page, "nine-ball", SPREAD);
  const before = await stored(page);
  await tap(page, "Quit");
  await settled(page);
  await stopClock(page);
  const [hand, place] = [await fingers(page), await point(button(page, "No, go back"))];
  await hand.tap(1, place);
  await expect(dialog(page)).toBeHidden();
  await hand.tap(1, place);
  await page.clock.runFor(400);
  expect(await stored(page)).toBe(before);
  await hand.tap(1, place);
  await expect.poll(() => stored(page)).not.toBe(before);
});

test("taps that skip the last shot do not answer its dialog, whose New game asks first", async ({ page }) => {
  await page.clock.install();
  await resume(page, "nine-ball", easyPot(9));
  await strike(page);
  await stopClock(page);
  const hand = await fingers(page);
  await hand.tap(1, await point(canvas(page)));
  for (let taps = 0; taps < 3; taps += 1) {
    await expect(dialog(page)).toContainText("Ada wins!");
    await page.clock.runFor(600);
    await hand.tap(1, await point(button(dialog(page), "New game")));
  }
  await page.clock.runFor(1000);
  await expect(page.locator(".scoreboard .balls")).toHaveText("0 left");
  await hand.tap(1, await point(button(dialog(page), "New game")));
  await expect(dialog(page)).toContainText("Start a new game?");
});

test("turning the tablet cancels a pull, and on its side the softest shot is soft", async ({ page }) => {
  await resume(page, "nine-ball", SPREAD);
  const before = await stored(page);
  const pull = await finger(page, await handle(page));
  await pull.move(0, 60);
  await expect(advice(page)).toContainText("Let go to strike");
  await page.setViewportSize(SIDEWAYS);
  await pull.lift();
  await expect(advice(page)).not.toContainText("Let go");
  expect(await stored(page)).toBe(before);

  await drag(page, await handle(page), 0, 24);
  await expect.poll(() => shots(page)).toBe(1);
  expect(await reading(page, "Power")).toBeLessThan(0.2);
});

for (const [place, rest] of Object.entries({ "the words": (page) => point(heading(page)), "the table": (page) => point(canvas(page), 0.9, 0.9) })) {
  test(`with a finger resting on ${place}, another aims, opens a sheet and strikes`, async ({ page }) => {
    await resume(page, "nine-ball", SPREAD);
    const [hand, middle] = [await fingers(page), await point(canvas(page))];
    await hand.land(1, await rest(page));
    hand.wait(1);
    await hand.land(2, { x: middle.x + 80, y: middle.y - 40 });
    await hand.move([2, 0, 40]);
    await hand.lift(2);
    await aim(page).toBeCloseTo(90, -1);
    await hand.tap(2, await point(button(page, "Spin")));
    await expect(button(page, "Spin")).toHaveAttribute("aria-expanded", "true");
    await hand.land(2, await handle(page));
    await hand.move([2, 0, 60]);
    await hand.lift(2);
    await expect.poll(() => shots(page)).toBe(1);
  });
}

test("a typed value is the one that the handle plays, and a refused one plays nothing", async ({ page }) => {
  await resume(page, "nine-ball", SPREAD);
  await tap(page, "Numbers");
  await page.getByLabel("Direction").fill("east");
  await drag(page, await handle(page), 0, 60);
  await expect(alert(page)).toContainText("not a number");
  expect(await shots(page)).toBe(0);
  await page.getByLabel("Direction").fill("90");
  await drag(page, await handle(page), 0, 60);
  await expect.poll(() => shots(page)).toBe(1);
  expect((await series(page)).last_shot.aim.stroke).toMatch(/^0-/);
});

test("two fingers zoom and pan without aiming, and a ball then moves by less", async ({ page }) => {
  await resume(page, "practice", { balls: { 0: [0.5, 0.3], 5: MIDDLE } });
  const [hand, middle] = [await fingers(page), await point(canvas(page))];
  const moved = async (from, pixels) => {
    const [before] = (await balls(page))[5];
    await drag(page, from, pixels, 0);
    await expect.poll(async () => (await balls(page))[5][0]).not.toBe(before);
    await settled(page);
    return (await balls(page))[5][0] - before;
  };
  const whole = await moved(middle, 40);
  await moved({ x: middle.x + 40, y: middle.y }, -40);

  const before = await stored(page);
  await hand.land(1, { x: middle.x, y: middle.y - 50 });
  await hand.land(2, { x: middle.x, y: middle.y + 50 });
  await hand.move([1, 0, -100], [2, 0, 100]);
  await hand.move([1, -60, 0], [2, -60, 0]);
  for (const id of [1, 2]) await hand.lift(id);
  expect(await stored(page)).toBe(before);
  expect(await moved({ x: middle.x - 60, y: middle.y }, 40)).toBeCloseTo(whole / 3, 2);
});

test("the table takes three fifths of the screen whatever is open, and the coach covers none of it", async ({ page }) => {
  await resume(page, "nine-ball", SPREAD, { players: [{ name: "Ada" }, { name: "Ben", computer: "easy" }] });
  for (const [width, height] of [[844, 390], [390, 844], [1024, 768], [768, 1024]]) {
    await page.setViewportSize({ width, height });
    const table = await canvas(page).boundingBox();
    expect.soft((table.width * table.height) / (width * height), `${width} by ${height}`).toBeGreaterThan(0.6);
    await tap(page, "Spin");
    expect(await canvas(page).boundingBox()).toEqual(table);
    await tap(page, "Done", "Show me");
    const card = await page.locator(".coaching").boundingBox();
    expect(await canvas(page).boundingBox()).toEqual(table);
    expect(card.x >= table.x + table.width || card.y >= table.y + table.height).toBe(true);
    await tap(page, "Done");
  }
});

test("the guide says that it ignores spin", async ({ page }) => {
  await resume(page, "nine-ball", SPREAD);
  await tap(page, "Spin");
  await expect(page.getByText("The guide ignores spin.")).toBeHidden();
  await drag(page, await point(page.locator(".spin .pad")), 20, 0);
  await expect(page.getByText("The guide ignores spin.")).toBeVisible();
});

test("the letter keys go by their places on Russian and French keyboards", async ({ page }) => {
  await resume(page, "nine-ball", SPREAD);
  await pressAs(page, "у", "KeyE");
  await aim(page).toBe(15);
  await pressAs(page, "a", "KeyQ");
  await aim(page).toBe(0);
});

test("the commentary names every ball that drops, and no 8 is shown once it has gone", async ({ page }) => {
  const inLine = { balls: { 0: [0.5, 0.5], 3: [0.3, 0.3], 1: [0.03, 0.03], 9: [0.8, 1.8], 8: [0.5, 1.5] }, stroke: [1.25 * Math.PI, 1.6, 0, -0.45, 0] };
  await resume(page, "eight-ball", { ...inLine, solids: "first" });
  await strike(page);
  await page.keyboard.press("Escape");
  await expect(ruling(page)).toHaveText("Ada’s shot. The 1-ball and the 3-ball were pocketed. The turn goes on.");
  await expect(page.locator(".balls")).toHaveText(["0 solids8", "1 stripes9"]);

  await resume(page, "eight-ball", { ...easyPot(8, { 9: [0.8, 1.8] }), solids: "first" });
  await strike(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".balls")).toHaveText(["0 solids", "1 stripes9"]);
});
