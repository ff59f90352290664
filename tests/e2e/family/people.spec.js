import { readFileSync } from "node:fs";
import { FIRST, PLAY, playGame, reachMenu } from "../saw/helpers.js";
import { entries, expectTotal, save, win } from "../spock/helpers.js";
import { alert, answer, button, heading, open, reload, tap, visit } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { store } from "../support/storage.js";
import { NAME } from "../tictactoe/helpers.js";
import { addPeople, beat, longLog, openOn, rowsOf, seat } from "./helpers.js";

const faces = (page) => page.locator(".face-button");

test("a tapped person plays under their own short name, while typing keeps each game's rule", async ({ page }) => {
  await addPeople(page, "Bo");
  await visit(page, "Rock, Paper, Scissors, Saw");
  await answer(page, FIRST, "Bo");
  await expect(alert(page)).toContainText("at least 5 characters");
  await tap(page, "Bo", "Guest");
  await reload(page);
  await expect(page.getByText("What will it be, Bo and Guest?")).toBeVisible();

  await visit(page, "Tic-tac-toe");
  await answer(page, NAME, "Bo");
  await expect(alert(page)).toContainText("at least 6 characters");
  await tap(page, "Bo", "Skip", "2. Two players", "Guest", "Play as X");
  await reload(page);
  await expect(heading(page)).toHaveText("Bo, place your X");

  await visit(page, "Arena");
  await tap(page, "Enter the arena", "Guest", "Guest");
  await expect(page.locator(".recruit .title")).toHaveText(["Guest", "Guest 2"]);
  await open(page, "#/billiards");
  await tap(page, "1. Eight-ball", "Rename Player 1", "Bo", "Rack the balls");
  await expect(heading(page)).toHaveText("Bo to break");
  await open(page, "#/people");
  await expect(faces(page)).toHaveText(["Bo"]);
});

test("typed names become people, whose results follow a merge, a rename and a removal", async ({ page }) => {
  await reachMenu(page, "Mia..", "Bobby");
  await tap(page, PLAY);
  await playGame(page, "Paper Saw Rock", "Paper Saw Rock", "Paper Saw Rock");
  await addPeople(page, "Mia");
  await seat(page, "Lizard Spock", "Mia", "Computer (random)");
  await win(page);
  await beat(page, "Mia", "Bobby");

  await open(page, "#/people");
  await tap(page, "Mia..");
  await page.getByLabel("The same person as").selectOption("Mia");
  await tap(page, "Merge", "Yes, merge", "Mia", "Lion", "Teal");
  await answer(page, "New name", "bobby");
  await expect(alert(page)).toContainText("Somebody already has that name");
  await answer(page, "New name", "Amelia");
  await reload(page);
  await expect(page.locator("[aria-pressed=true].face-button")).toHaveText(["Lion", "Teal"]);
  await open(page, "#/standings");
  await rowsOf(page, "Against: Computer (random)").toEqual(["Amelia 2 0 0", "Bobby 0 1 0"]);
  await seat(page, "Lizard Spock", "Amelia", "Computer (random)");
  await expectTotal(page, 1);

  await open(page, "#/people");
  await tap(page, "Bobby", "Remove", "Yes, remove");
  await expect(faces(page)).toHaveText(["Amelia"]);
  await tap(page, "Amelia", "Results");
  await rowsOf(page, "Head to head").toEqual(["Computer (random) 2 0 0", "Guest 1 0 0"]);
});

test("stored names, totals and games carry over once, and count", async ({ page }) => {
  const sample = (file) => readFileSync(new URL(`../../samples/${file}`, import.meta.url), "utf8");
  await page.goto("/neighbour/");
  await store(page, {
    ...entries(save("Ada", 7, 3)),
    "parlour.household": JSON.stringify({ version: 1, muted: false, face_to_face: false, names: ["Granny"], games: ["saw"] }),
    "parlour.tictactoe.page.0": sample("tictactoe-page-v1.json"),
  });
  await open(page, "#/standings");
  await reload(page);
  await rowsOf(page, "Against: Computer (level not recorded)").toEqual(["Ada 7 3 0"]);
  await rowsOf(page, "Against: Computer (easy)").toEqual(["Zoë Müller 1 0 0"]);
  await open(page, "#/people");
  await expect(faces(page)).toContainText(["Ada", "Granny", "Zoë Müller"]);
});

test("a full household says so, and still offers everyone", async ({ page }) => {
  await openOn(page, longLog(0, 200, 0), "#/people");
  await answer(page, "Add a person", "One more");
  await expect(alert(page)).toContainText("the limit is 200");
  await visit(page, "Rock, Paper, Scissors, Saw");
  await expect(page.getByText("a new name plays as a guest")).toBeVisible();
  await expect(button(page, "Pupil 99")).toBeHidden();
  await tap(page, "All 200", "Pupil 99");
  await expect(page.getByText("Welcome, Pupil 99!")).toBeVisible();
});
