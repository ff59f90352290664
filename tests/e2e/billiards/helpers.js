import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { heading, open, settled, tap } from "../support/app.js";

export { point } from "../support/fingers.js";

const KEY = "parlour.billiards";
export const PAGE = "#/billiards";
export const TYPES = { eight: "1. Eight-ball", nine: "2. Nine-ball", practice: "3. Practice", ten: "4. Ten-ball", straight: "5. Straight pool", snooker: "6. Snooker", cushions: "8. Three-cushion" };
export const LINK = `${PAGE}/shot?${readFileSync(new URL("../../samples/billiards-link-v1.txt", import.meta.url), "utf8").trim()}`;
/** WebGL is drawn in software here, so most tests keep the picture small. */
export const SMALL = { width: 360, height: 640 };
/** The middle of a seven-foot table, which is the middle of the overhead picture. */
export const MIDDLE = [0.4953, 0.9906];

export const dialog = (page) => page.getByRole("dialog");
export const ruling = (page) => page.locator(".ruling");
export const advice = (page) => page.locator(".advice");
export const canvas = (page) => page.locator("canvas");
export const slider = (page, name) => page.getByRole("slider", { name, includeHidden: true });
export const reading = async (page, name) => Number(await slider(page, name).getAttribute("aria-valuenow"));
export const stored = (page) => page.evaluate((key) => sessionStorage.getItem(key), KEY);

/** The page leaves a session of an earlier version as it is until something changes. */
export async function series(page) {
  const session = JSON.parse(await stored(page));
  return session.series ?? JSON.parse(session.lobby.step.playing.history.snapshot).series;
}

const bits = (numbers) => [...new BigUint64Array(new Float64Array(numbers).buffer)].map((number) => number.toString(16)).join("-");
const numbers = (words) => [...new Float64Array(new BigUint64Array(words.map((word) => BigInt(`0x${word}`))).buffer)];

/** Where each ball lies, by number. */
export async function balls(page) {
  const entries = (await series(page)).position.balls.split("_").map((entry) => entry.split("-"));
  return Object.fromEntries(entries.map(([number, ...place]) => [number, numbers(place)]));
}

/** A draw shot that sinks `ball` in the left head pocket. */
export const easyPot = (ball, others = {}) => ({
  balls: { 0: [0.5, 0.5], [ball]: [0.3, 0.3], ...others },
  stroke: [1.25 * Math.PI, 1.6, 0, -0.45, 0],
});

/** Opens the page on a game between Ada and Ben, as if it had been reloaded in mid-rack. */
export async function resume(page, game, { balls, stroke = [Math.PI / 2, 1.5, 0, 0, 0], ...position }, terms = {}) {
  const score = { in_race: 0, races: 0, racks: 0, shots: 0, pots: 0, fouls: 0 };
  const layout = Object.entries(balls).map(([number, place]) => `${number}-${bits(place)}`);
  const session = {
    ...{ version: 1, game, table: "7 ft", call_every_shot: false, breaker: "first", race: 1, breaks: "alternate", guide: true },
    players: [{ name: "Ada" }, { name: "Ben" }],
    ...terms,
    series: {
      ...{ breaker: "first", scores: [score, score], turn: 0, history: [] },
      position: { balls: layout.join("_"), shooter: "first", stage: "play", fouls: [0, 0], ...position },
      aim: { stroke: bits(stroke), safety: false, push_out: false },
    },
  };
  await openWith(page, JSON.stringify(session));
}

const NO_POINTS = { points: [0, 0], run: 0, best_runs: [0, 0], innings: [0, 0], was_conceded: false, is_on_colour: false, has_free_ball: false, extra_points: 0, is_cornered: false };

/** The same for a game of points on its own table. */
export function resumeScoring(page, kind, { ledger, ...position }, terms = {}) {
  const [equipment, target] = kind === "snooker" ? ["snooker", 0] : ["carom", 5];
  const rules = { kind, equipment, target, is_practice: false, call_every_shot: false, three_ball_break: false };
  return resume(page, "eight-ball", { ...position, ledger: { ...NO_POINTS, ...ledger } }, { version: 2, rules, ...terms });
}

export async function openWith(page, session) {
  await page.goto("/neighbour/");
  await page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [KEY, session]);
  await open(page, PAGE);
}

export const choose = (page, group, option) => page.getByRole("group", { name: group }).getByLabel(option, { exact: true }).check();

export async function start(page, type) {
  await open(page, PAGE);
  await tap(page, type, "Rack the balls");
  await settled(page);
}

/** Stops the clock that shots go by, so that none ends early on a slow machine. */
export const holdBalls = (page) =>
  page.evaluate(() => {
    window.runningClock ??= performance.now;
    const now = performance.now();
    performance.now = () => now;
  });

export const letBallsRoll = (page) => page.evaluate(() => void (performance.now = window.runningClock ?? performance.now));

/** Strikes with the values that are set, and holds the shot at its start. */
export async function strike(page) {
  await settled(page);
  await heading(page).focus();
  await holdBalls(page);
  await page.keyboard.press("Space");
  await expect(advice(page)).toHaveText("Tap the table to skip.");
}

export async function shoot(page) {
  await strike(page);
  await page.keyboard.press("Escape");
  await letBallsRoll(page);
}

export async function type(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.locator(".numbers").getByLabel(label).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

/** Puts a finger down at `from`. It can then be moved by offsets from there, and lifted. */
export async function finger(page, from) {
  await settled(page);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints = []) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [from]);
  return {
    move: (x, y) => send("touchMove", [{ x: from.x + x, y: from.y + y }]),
    lift: () => send("touchEnd"),
    lose: () => send("touchCancel"),
  };
}

export async function drag(page, from, x, y) {
  const touch = await finger(page, from);
  await touch.move(x / 2, y / 2);
  await touch.move(x, y);
  await touch.lift();
}

/** Skips each shot, and takes a person's turns with whatever is offered, until the rack's dialog opens. */
export async function playToTheEnd(page, beforeShot) {
  for (;;) {
    const due = await page.waitForFunction(() => {
      if (document.querySelector("dialog")) return "over";
      if (document.querySelector(".answers")) return "answer";
      if (document.querySelector(".power[aria-disabled=false]")) return "Space";
      return document.querySelector(".advice")?.textContent === "Tap the table to skip." && "Escape";
    });
    const step = await due.jsonValue();
    if (step === "over") return;
    if (step === "Space") await settled(page).then(beforeShot);
    await (step === "answer" ? tap(page, "Play on") : page.keyboard.press(step));
  }
}
