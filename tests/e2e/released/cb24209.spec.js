// Everything that release cb24209 stored, downloaded and linked to, opened through the screens.
import { roomLine, test } from "../remote/helpers.js";
import { draft, turns } from "../arena/helpers.js";
import { PAGE } from "../billiards/helpers.js";
import { rowsOf } from "../family/helpers.js";
import { answer, button, download, heading, open, settled, tap, upload } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { writeDatabases } from "../support/storage.js";
import { openRecord } from "../tictactoe/helpers.js";
import { expectTexts, plant, sample } from "./helpers.js";

const file = (name) => sample(`release-cb24209/${name}`);
const entries = (name) => JSON.parse(file(name));
const { "parlour.language": language, ...LOCAL } = entries("local-storage.json");

async function moveIn(page, local = LOCAL, databases = entries("indexed-db.json")) {
  await plant(page, "localStorage", local);
  await page.evaluate(writeDatabases, databases);
}

async function expectHousehold(page) {
  await open(page, "#/standings");
  expect(await download(page, "Download CSV")).toBe(file("results.csv"));
  await open(page, "#/evening");
  await expectTexts(page, "Match 3");
  await rowsOf(page, "The table").toContain("1 Grandpa Tom 1 0 0 2");
  await open(page, "#/saved");
  await expectTexts(page, "People: 12. Results: 36. Finished evenings: 1.", "206 games in the record.", /Opa Strauß\s*4 rounds/, /Zoë\s*14 rounds/);
  await open(page, file("drill-link.txt"));
  await tap(page, "Back");
  await expect(button(page, /^The stop shot/)).toContainText("Best 70");
}

test("its browser opens whole, in its language, and offers its unfinished games", async ({ page }) => {
  await moveIn(page, { ...LOCAL, "parlour.language": language });
  await open(page, "#/home");
  await page.getByLabel("Langue").selectOption("en");
  await expect(page.locator(".unfinished button")).toHaveText(["Evening", "Saw: both against the computer", "Saw", "Arena", "Billiards"].map((game) => `Carry on: ${game}`));
  await settled(page);
  await page.locator(".unfinished button").nth(2).tap();
  await expect(heading(page)).toHaveText("Émile, choose your weapon");
  await expectHousehold(page);
  await open(page, "#/tictactoe/post");
  await tap(page, "Your move");
  await expect(heading(page)).toHaveText("Mia, place your X");
});

test("its backups and its record restore whole", async ({ page }) => {
  await open(page, "#/saved");
  await upload(page, "Restore from a file", file("backup.json"));
  await tap(page, "Restore");
  await upload(page, "Restore from a file", file("player-backup.json"));
  await tap(page, "Restore");
  await expectTexts(page, "Restored.");
  await expectHousehold(page);
  await openRecord(page);
  await upload(page, "Import CSV", file("games.csv"));
  await expectTexts(page, "Already in the record: 201 games.");
});

test("a result that was on its way to the database counts once", async ({ page }) => {
  await moveIn(page, entries("outbox-local-storage.json"), entries("outbox-indexed-db.json"));
  await open(page, "#/standings");
  await rowsOf(page, "Between people").toEqual(["1 Al 1 0 0 1016", "2 Bo 0 1 0 984"]);
});

test("its tabs go on where they were", async ({ page }) => {
  for (const [session, route, ...texts] of [
    ["saw", "", "Łukasz, choose your weapon", "Round 2 of 3"],
    ["duel", "#/duel", "Émile, choose your weapon", "Round 2 of 3"],
    ["spock", "#/spock", "Wins: 2, Losses: 10, Ties: 2"],
    ["tictactoe", file("tictactoe-link.txt"), "Opa Strauß, place your O", "Zoë Müller took square 3."],
    ["arena", "#/arena", "Turn 3"],
    ["billiards", PAGE, /Zoë\s*1 of 3\s*Søren\s*0 of 3/],
    ["snooker", PAGE, "Grandpa Tom to choose", "It is a miss, and the opponent scores 5."],
    ["arena-draft", "#/arena", "pick one (6 to go)"],
  ]) {
    await plant(page, "localStorage", LOCAL);
    await plant(page, "sessionStorage", entries(`${session}.json`));
    await open(page, route);
    await expectTexts(page, ...texts);
  }
  await expect(page.locator(".lot.taken")).toHaveCount(1);
  await draft(page);
});

test("its links lead to the same matches, shots and moves", async ({ page, newDevice }) => {
  for (const [link, lastBlow] of [["arena-link.txt", "5. 李小龍 attacks Åsa & Co: 21 damage"], ["arena-draft-link.txt", "9. Ada attacks Zoë: 13 damage"]]) {
    await open(page, file(link));
    await tap(page, "Fight!");
    await settled(page);
    await page.keyboard.press("End");
    await expect(turns(page).first()).toContainText(`${lastBlow}, 0 health left.`);
  }
  for (const [link, stroke] of [["billiards-link.txt", "0 · Power (m/s): 6.5"], ["snooker-link.txt", "354.48 · Power (m/s): 1.5"]]) {
    await open(page, file(link));
    await tap(page, "Numbers");
    await expectTexts(page, `Direction (°): ${stroke}`);
  }
  await open(page, file("post-first-link.txt"));
  await answer(page, "Who are you?", "Søren");
  await expectTexts(page, "Mia took square 5.", "Søren, place your O");
  const mia = await newDevice();
  await open(mia, file("post-answer-link.txt"));
  await expect(heading(mia)).toHaveText("Mia, place your X");
});

/** Opens a stored room a second after it was last in touch, at a broker that is running. */
async function reopen(page, broker, area, name, route) {
  const stored = Object.entries(entries(name)).map(([key, text]) => [key, text.replace(/ws:\/\/127\.0\.0\.1:\d+/, broker.address)]);
  await plant(page, area, Object.fromEntries(stored));
  await page.addInitScript((time) => (Date.now = () => time + Math.floor(performance.now())), Number(/"seen\\?":(\d+)/.exec(file(name))[1]) + 1000);
  await open(page, route.replace(/ws:\/\/127\.0\.0\.1:\d+/, broker.address));
}

test("its room goes on with the guest's secret pick, from a kept seat", async ({ page, broker, newDevice }) => {
  const guest = await newDevice();
  await reopen(page, broker, "sessionStorage", "room-host.json", "#/room");
  await reopen(guest, broker, "localStorage", "room-guest-local-storage.json", file("room-link.txt"));
  await tap(guest, "Carry on as Søren");
  await expect(roomLine(guest)).toHaveText(/^Room /);
  await tap(page, "Next round", "Rock");
  await expectTexts(page, "Søren chose Saw", "Ada wins this round");
});

test("its billiards room goes on at the guest's turn", async ({ page, broker, newDevice }) => {
  const guest = await newDevice();
  await reopen(page, broker, "sessionStorage", "network-host.json", PAGE);
  await reopen(guest, broker, "sessionStorage", "network-guest.json", PAGE);
  for (const tab of [page, guest]) {
    await expect(roomLine(tab)).toHaveText(/^Room /);
    await expect(heading(tab)).toHaveText("Søren to shoot");
  }
});
