// The right day, in the device's own zone.
import { letter } from "../remote/helpers.js";
import { check, open, settled, tap } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { play } from "../tictactoe/helpers.js";
import { addPeople, beat, rowsOf } from "./helpers.js";

test.use({ timezoneId: "America/Los_Angeles", locale: "en-GB" });

const EVENING = new Date("2027-03-14T19:30:00-07:00");
const wins = (page) => rowsOf(page, "Between people");

test("Today has only today's games, also on a page that is left open, and a backup is named for it", async ({ page }) => {
  await page.clock.install({ time: new Date("2028-03-14T12:00:00Z") });
  await addPeople(page, "Al", "Bo");
  await beat(page, "Bo", "Al");
  await page.clock.setSystemTime(EVENING);
  await beat(page, "Al", "Bo");
  await open(page, "#/saved");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Download everything")]);
  expect(file.suggestedFilename()).toBe("parlour-backup-2027-03-14.json");

  await open(page, "#/standings");
  for (const period of ["This month", "Today"]) {
    await check(page, period);
    await wins(page).toEqual(["1 Al 1 0 0 1016", "2 Bo 0 1 0 984"]);
  }
  await page.clock.fastForward("05:00:00");
  await expect(page.getByText("No games yet.")).toBeVisible();
});

test("a podium has the date of its last game", async ({ page }) => {
  await page.clock.install({ time: EVENING });
  await addPeople(page, "Al", "Bo");
  await open(page, "#/evening");
  await tap(page, "Saw", "Lizard Spock", "Start the evening", "Play");
  await settled(page);
  await play(page, "14253");
  await tap(page, "Back to the evening", "End now");
  await page.clock.fastForward("20:00:00");
  await tap(page, "Finish");
  await expect(page.getByRole("listitem")).toContainText(["14/03/2027"]);
});

test("a game by link whose last link opens a browser new to Parlour counts once, and today", async ({ page }) => {
  await open(page, letter("Al", "Bo", "14253"));
  await open(page, "#/standings");
  await wins(page).toEqual(["1 Al 1 0 0 1016", "2 Bo 0 1 0 984"]);
  await check(page, "Today");
  await wins(page).toEqual(["1 Al 1 0 0 1016", "2 Bo 0 1 0 984"]);
});
