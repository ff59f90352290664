// Getting a shot ready by finger, mouse, keys and typing.
import { alert, button, reload, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { advice, canvas, drag, finger, MIDDLE, point, reading, resume, series, shoot, slider, SMALL, stored, type } from "./helpers.js";

test.use({ viewport: SMALL });
test.beforeEach(({ page }) => resume(page, "nine-ball", { balls: { 0: MIDDLE, 1: [0.5, 1.6], 9: [0.8, 1.8] } }));

const aim = (page) => expect.poll(() => reading(page, "Fine aim"));
const handle = (page) => point(slider(page, "Power"), 0.5, 0.15);
const shots = async (page) => (await series(page)).scores[0].shots;
const values = (page) => page.locator(".numbers input").evaluateAll((fields) => fields.map((field) => field.value));

test("a finger aims on the table, swings the cue, and rolls the wheel", async ({ page }) => {
  const middle = await point(canvas(page));
  await drag(page, { x: middle.x, y: middle.y + 100 }, -100, 0);
  await aim(page).toBeCloseTo(45, -1);
  await drag(page, { x: middle.x, y: middle.y - 80 }, -80, 80);
  await aim(page).toBeCloseTo(270, -1);
  await tap(page, "Fine aim");
  const coarse = await reading(page, "Fine aim");
  await drag(page, await point(slider(page, "Fine aim")), 0, 40);
  await aim(page).toBeCloseTo(coarse + 0.4, 1);
});

test("a pull strikes when it is let go, and every other touch cancels", async ({ page }) => {
  const before = await stored(page);
  const cancels = [(touch) => touch.move(0, 5), (touch) => touch.move(200, 80), () => page.keyboard.press("Escape")];
  for (const cancel of cancels) {
    const touch = await finger(page, await handle(page));
    await touch.move(0, 80);
    await expect(advice(page)).toContainText("Let go to strike");
    await cancel(touch);
    await touch.lift();
  }
  const lost = await finger(page, await handle(page));
  await lost.move(0, 80);
  await lost.lose();
  await slider(page, "Power").tap();
  await drag(page, await point(slider(page, "Power"), 0.5, 0.6), 0, 60);
  expect(await stored(page)).toBe(before);

  const { x, y } = await handle(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 180);
  await expect.poll(() => reading(page, "Power")).toBeGreaterThan(2);
  const pulled = await reading(page, "Power");
  await page.mouse.up();
  await expect.poll(() => shots(page)).toBe(1);
  expect(await reading(page, "Power")).toBe(pulled);
});

test("keys set every value, which last until the strike", async ({ page }) => {
  for (const key of ["e", "ArrowRight", "Shift+ArrowLeft", "ArrowUp", "d", "s", "s", "r"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  await page.keyboard.down("Space");
  await settled(page);
  await page.keyboard.press("Escape");
  await settled(page);
  await page.keyboard.up("Space");
  await reload(page);
  await tap(page, "Numbers");
  expect(await values(page)).toEqual(["15.95", "1.7", "0.1", "-0.2", "5"]);
  await shoot(page);
  await tap(page, "Numbers");
  expect((await values(page)).slice(1)).toEqual(["1.7", "0", "0", "0"]);
});

test("spin is set on the ball, and a typed value that cannot be played changes nothing", async ({ page }) => {
  await tap(page, "Spin");
  await drag(page, await point(page.locator(".spin .pad")), 0, 200);
  await page.getByLabel("Raise the cue").fill("30");
  await tap(page, "Done", "Numbers");
  await expect.poll(async () => (await values(page)).slice(3, 5)).toEqual(["-0.5", "30"]);

  const before = await stored(page);
  await type(page, { Power: "hard" });
  await expect(alert(page)).toContainText("not a number");
  await page.getByLabel("Tip right").fill("0.4");
  await button(page, "Strike").tap();
  await expect(alert(page)).toContainText("miscue");
  expect(await stored(page)).toBe(before);
  await type(page, { "Tip right": 0 });
  await tap(page, "Strike");
  await expect.poll(() => shots(page)).toBe(1);
});

test("the handle and the wheel are drawn in the middle of their slots", async ({ page }) => {
  await tap(page, "Fine aim");
  for (const name of ["Power", "Fine aim"]) {
    const pad = slider(page, name).locator(".pad");
    const [slot, drawing] = [await pad.boundingBox(), await pad.locator("svg").first().boundingBox()];
    expect(drawing.x + drawing.width / 2).toBeCloseTo(slot.x + slot.width / 2, 0);
  }
});

test("a flick does not swallow the next tap", async ({ page }) => {
  // An upright phone's cards stand on its tools.
  await page.setViewportSize({ width: SMALL.height, height: SMALL.width });
  await tap(page, "Fine aim");
  const session = await page.context().newCDPSession(page);
  for (const surface of [canvas(page), slider(page, "Fine aim")]) {
    const { x, y } = await point(surface);
    // Stated times make it a flick however slow the machine is.
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x, y: y + 40 * step }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
    }
    const before = await button(page, "Spin").getAttribute("aria-expanded");
    await button(page, "Spin").tap();
    await expect(button(page, "Spin")).not.toHaveAttribute("aria-expanded", before);
  }
});

test("the guide warns of a wrong ball", async ({ page }) => {
  await tap(page, "Numbers");
  await type(page, { Direction: 20.6 });
  await expect(advice(page)).toHaveText("Wrong ball: 9-ball. Aim at another.");
  await tap(page, "Done", "Guide");
  await expect(advice(page)).toBeEmpty();
});
