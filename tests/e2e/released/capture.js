// Plays the build in dist/, and keeps what it stores, downloads, links to and sends in tests/samples/release-COMMIT.
// Usage: node released/capture.js COMMIT
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import * as remote from "../remote/helpers.js";
import * as arena from "../arena/helpers.js";
import * as billiards from "../billiards/helpers.js";
import * as family from "../family/helpers.js";
import { startBroker } from "../network/broker.js";
import * as network from "../network/helpers.js";
import * as saw from "../saw/helpers.js";
import * as spock from "../spock/helpers.js";
import { answer, check, download, heading, open, reload, settled, tap } from "../support/app.js";
import { launchOptions } from "../support/chromium.js";
import { seedChance, skipDrawing, skipPauses } from "../support/conditions.js";
import { speak } from "../support/languages.js";
import { serve } from "../support/server.js";
import { readDatabases } from "../support/storage.js";
import * as tictactoe from "../tictactoe/helpers.js";

if (!process.argv[2]) throw new Error("Usage: node released/capture.js COMMIT");
const folder = new URL(`../../samples/release-${process.argv[2]}/`, import.meta.url);
// Not recursive, so that a release's samples are never overwritten.
mkdirSync(folder);

const [site, broker, browser] = await Promise.all([serve(), startBroker(), chromium.launch(launchOptions)]);
const device = () =>
  browser.newContext({ baseURL: site.url, hasTouch: true, serviceWorkers: "block", viewport: billiards.SMALL, permissions: ["camera", "microphone"] });

async function tab(context, seed) {
  const page = await context.newPage();
  await page.addInitScript(seedChance, seed);
  await page.addInitScript(skipPauses);
  await page.addInitScript(skipDrawing);
  return page;
}

const keep = (file, text) => writeFileSync(new URL(file, folder), text);
const keepJson = (file, value) => keep(file, `${JSON.stringify(value, null, 2)}\n`);
const keepLink = (file, link) => keep(file, link.slice(site.url.length));
const sharedLink = (page) => page.getByLabel("Link", { exact: true }).inputValue();

async function keepStorage(file, page, area = "sessionStorage") {
  await settled(page);
  keepJson(file, await page.evaluate((area) => Object.fromEntries(Object.entries(window[area]).sort()), area));
}

async function keepSharedLink(file, page) {
  keepLink(file, await sharedLink(page));
  await tap(page, "Close");
}

async function playSaw(page) {
  await saw.reachGame(page, "Chloë", "Łukasz");
  await check(page, "Mind Reader");
  for (let game = 0; game < 5; game += 1) {
    await tap(page, "Rock", "Paper", "Next round", "Rock", "Scissors", "Next round", "Rock", "Saw", "Play again");
  }
  await tap(page, "Rock", "Paper", "Next round", "Scissors");
  await keepStorage("saw.json", page);
}

async function playSpock(page) {
  await spock.enter(page, "Zoë");
  await check(page, "Mind Reader");
  await check(page, "Confirm each pick");
  for (let round = 0; round < 14; round += 1) await tap(page, round === 3 ? "Spock" : "Lizard");
  await keepStorage("spock.json", page);
  await tap(page, "Stop");
  // This name's key is not its lower case.
  const other = await tab(page.context(), 9);
  await spock.enter(other, "Opa Strauß");
  for (const picks of ["Rock Paper", "Spock Spock", "Paper Rock", "Scissors Paper"]) await spock.playRound(other, ...picks.split(" "));
  await tap(other, "Stop");
}

async function playTictactoe(page) {
  // Enough games for a second page.
  await tictactoe.enter(page, 3, "Zoë Müller");
  await tap(page, "Run 100 games", "Play again");
  await tictactoe.startTwoPlayers(page, "Zoë Müller", '=李, "Sam" O\'Neil');
  keepLink("tictactoe-link.txt", page.url());
  await tictactoe.play(page, "52149");
  await tap(page, "Face to face", "Mute", "Back to menu", "Game record");
  keep("games.csv", await download(page, "Download CSV"));
  const other = await tab(page.context(), 19);
  await tictactoe.startTwoPlayers(other, "Zoë Müller", "Opa Strauß");
  await tictactoe.play(other, "513");
  await keepStorage("tictactoe.json", other);
}

async function playArena(page) {
  await open(page, "#/arena");
  await tap(page, "Enter the arena");
  await answer(page, arena.FIRST, "Åsa & Co");
  await answer(page, arena.SECOND, "李小龍");
  await arena.tapWithSeed(page, "Roll abilities", 1);
  await arena.tapWithSeed(page, "New match", arena.DRAW);
  await arena.tapWithSeed(page, "Rematch", arena.UPSET);
  await tap(page, "Fight!", "Skip to end", "Rematch", "Share");
  await keepSharedLink("arena-link.txt", page);
  await arena.enterRingPaused(page);
  await tap(page, "Step", "Step", "Step");
  await keepStorage("arena.json", page);
}

async function playDraft(page) {
  await arena.reachLineup(page);
  await tap(page, "Look of Ada", "Fox");
  await check(page, "Draft");
  await arena.tapWithSeed(page, "New match", 2);
  await settled(page);
  await page.getByRole("button", { name: "DEX +4" }).first().tap();
  await keepStorage("arena-draft.json", page);
  await arena.draft(page);
  await tap(page, "Share");
  await keepSharedLink("arena-draft-link.txt", page);
}

/** People who were renamed, merged and removed; a knockout that is over; a round robin and a duel that are not. */
async function playEvenings(page) {
  await family.addPeople(page, "Tom", "Émile", "Mia", "Mimi", "Lodger");
  for (const pair of [["Tom", "Émile"], ["Mimi", "Tom"], ["Lodger", "Émile"]]) await family.beat(page, ...pair);
  await open(page, "#/people");
  await tap(page, "Tom", "Owl");
  await answer(page, "New name", "Grandpa Tom");
  await tap(page, "Back to people", "Lodger", "Remove", "Yes, remove", "Mimi");
  await page.getByLabel("The same person as").selectOption("Mia");
  await tap(page, "Merge", "Yes, merge");

  for (const format of ["Knockout", "Round robin"]) {
    await open(page, "#/evening");
    for (const person of await page.locator(".face-button:has(bdi)").all()) {
      const isWanted = ["Grandpa Tom", "Émile", "Mia"].includes(await person.textContent());
      if ((await person.getAttribute("aria-pressed")) !== String(isWanted)) await person.tap();
    }
    await tap(page, "Saw", "Fair fight");
    await check(page, format);
    await tap(page, "Start the evening", "Skip", "Play");
    await settled(page);
    await tictactoe.play(page, "14253");
    await tap(page, "Back to the evening");
    if (format === "Knockout") await tap(page, "Finish");
  }
  await family.seat(page, "Duel", "Mia", "Émile");
  await tap(page, "Rock", "Saw", "Next round", "Paper");
  await keepStorage("duel.json", page);
}

async function playDrill(page) {
  await open(page, billiards.PAGE);
  await tap(page, "Drills", "Mia", "The stop shot");
  keepLink("drill-link.txt", page.url());
  await settled(page);
  await heading(page).focus();
  await page.keyboard.press("Space");
  await expect(billiards.ruling(page)).toContainText("Your best is", { timeout: 60_000 });
}

async function playSnooker(page) {
  await open(page, "#/home");
  await tap(page, "Billiards");
  await page.getByLabel("Game", { exact: true }).selectOption("Snooker");
  await tap(page, "Mia", "Grandpa Tom");
  await expect(heading(page)).toHaveText("Mia to break");
  await billiards.shoot(page);
  await keepStorage("snooker.json", page);
  await tap(page, "Replay", "Share");
  await keepSharedLink("snooker-link.txt", page);
}

/** The home device is X, and has opened the friend's answer. */
async function playByLink(page) {
  const move = async (player, square, file) => {
    await remote.place([player], square);
    await tap(player, "Send your move");
    const link = await sharedLink(player);
    await keepSharedLink(file, player);
    return link;
  };
  await open(page, "#/tictactoe/post");
  await answer(page, "Who are you?", "Mia");
  const friend = await tab(await device(), 20);
  await friend.goto(await move(page, "5", "post-first-link.txt"));
  await answer(friend, "Who are you?", "Søren");
  await page.goto(await move(friend, "1", "post-answer-link.txt"));
  await settled(page);
}

/** The page closes before IndexedDB has taken a result. */
async function loseAWrite(page) {
  await family.addPeople(page, "Al", "Bo");
  await family.seat(page, "Tic-tac-toe", "Al", "Bo");
  await tictactoe.play(page, "1425");
  await settled(page);
  await page.evaluate(() => void (IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, { onupgradeneeded: { set() {} }, onsuccess: { set() {} }, onerror: { set() {} } })));
  await tictactoe.play(page, "3");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("outbox")));
  const other = await page.context().newPage();
  await other.goto("/neighbour/");
  keepJson("outbox-local-storage.json", await other.evaluate(() => ({ ...localStorage })));
  keepJson("outbox-indexed-db.json", await other.evaluate(readDatabases));
}

/** A room in the middle of a duel, in which the guest alone has picked. */
async function playRoom() {
  const [host, guest] = [await tab(await device(), 3), await tab(await device(), 4)];
  const link = await remote.invite(host, broker, "duel");
  keepLink("room-link.txt", link);
  await remote.join(guest, link, "Søren");
  await remote.throwRounds([host, guest], ["Rock", "Paper"], [1]);
  await tap(guest, "Next round", "Saw");
  await tap(host, "Next round");
  await host.getByText("Søren has chosen.").waitFor();
  await keepStorage("room-host.json", host);
  await keepStorage("room-guest.json", guest);
  await keepStorage("room-guest-local-storage.json", guest, "localStorage");
}

async function playBilliards(page) {
  await open(page, billiards.PAGE);
  await tap(page, billiards.TYPES.nine);
  for (const [index, name] of ["Zoë", "Søren"].entries()) {
    await tap(page, `Rename Player ${index + 1}`);
    await answer(page, "What is your name?", name);
  }
  await billiards.choose(page, "Table", "9 ft");
  await billiards.choose(page, "Racks to win", "3");
  await tap(page, "Rack the balls");
  await billiards.shoot(page);
  // Three fouls in a row are the quickest end to a rack.
  for (let shot = 0; shot < 5; shot += 1) {
    await settled(page);
    if (await page.getByLabel("Tip up").isHidden()) await tap(page, "Numbers");
    await billiards.type(page, { Power: 0.1 });
    await billiards.shoot(page);
  }
  await tap(page, "Rematch");
  await billiards.shoot(page);
  await keepStorage("billiards.json", page);
  await tap(page, "Replay", "Share");
  keepLink("billiards-link.txt", await sharedLink(page));
}

async function playNetwork(context) {
  const [host, guest] = [await tab(context, 1), await tab(context, 2)];
  let said = [];
  for (const [from, page] of Object.entries({ host, guest })) {
    await page.exposeFunction("overhear", (text) => text !== "ping" && said.push({ from, text }));
    await page.addInitScript(() => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (text) {
        window.overhear(text);
        send.call(this, text);
      };
    });
  }
  const { link } = await network.host(host, broker, "Nine-ball");
  keepLink("invitation-link.txt", link);
  await keepStorage("network-waiting.json", host);
  await open(guest, link.slice(site.url.length));
  await guest.getByLabel("Your name").fill("Søren");
  await tap(guest, "Connect");
  await network.roomLine(guest).waitFor();
  do await network.takeTurn([host, guest]);
  while ((await shooter(host)) !== "second");
  await keepStorage("network-host.json", host);
  await keepStorage("network-guest.json", guest);

  // From those two sessions on: the guest comes back, shoots and quits.
  said = [];
  await reload(guest);
  await expect(network.roomLine(guest)).toHaveText(/^Room /, { timeout: 30_000 });
  await network.takeTurn([host, guest]);
  await guest.keyboard.press("Escape");
  await tap(guest, "Quit", "Yes, quit");
  await expect(heading(guest)).toHaveText("Goodbye!");
  await host.getByText("Søren has quit.").waitFor();
  keepJson("network-messages.json", said);
}

const shooter = (page) => page.evaluate(() => JSON.parse(JSON.parse(sessionStorage["parlour.room"]).table).series.position.shooter);

async function playAtHome(context) {
  const plays = [playSaw, playSpock, playTictactoe, playDraft, playArena, playEvenings, playDrill, playSnooker, playByLink];
  for (const [seed, play] of plays.entries()) await play(await tab(context, seed));
  const page = await tab(context, plays.length);
  await open(page, "#/standings");
  keep("results.csv", await download(page, "Download CSV"));
  await open(page, "#/saved");
  keep("backup.json", await download(page, "Download everything"));
  keep("player-backup.json", await download(page, "Download Zoë"));
  await speak(page, "fr");
  await keepStorage("local-storage.json", page, "localStorage");
  keepJson("indexed-db.json", await page.evaluate(readDatabases));
}

try {
  await playAtHome(await device());
  await Promise.all([playBilliards(await tab(await device(), 1)), loseAWrite(await tab(await device(), 2)), playNetwork(await device()), playRoom()]);
} finally {
  await Promise.all([browser.close(), broker.kill(), site.close()]);
}
