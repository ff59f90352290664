// A seeded monkey plays games to their end, and keeps its own score of the endings that it is shown.
// MONKEY_STEPS and MONKEY_SEED choose a longer or another run.
import { addPeople } from "../family/helpers.js";
import { join, openRoom, test, together } from "../remote/helpers.js";
import { open, reload, startReload } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { generator, runs } from "./chance.js";
import { installHands } from "./hands.js";

const PEOPLE = ["Adele", "Benny", "Clara"];
const levels = (...names) => names.map((name) => `Computer (${name})`);
const READERS = ["Computer (random)", "Mind Reader"];
/** Its name in the standings, its tile on Home, what is chosen there, and its computers. */
const GAMES = [
  { name: "Saw", tile: "Saw", computers: READERS },
  { name: "Saw", tile: "Saw", choice: "Both against the computer", computers: [] },
  { name: "Lizard Spock", tile: "Lizard Spock", computers: READERS },
  { name: "Tic-tac-toe", tile: "Tic-tac-toe", computers: levels("easy", "medium", "perfect") },
  { name: "Four in a row", tile: "Four in a row", computers: levels("easy", "medium", "expert", "perfect") },
  { name: "Arena", tile: "Arena", choice: "Classic", computers: [] },
  { name: "Fair fight", tile: "Arena", computers: [] },
  { name: "Draft", tile: "Arena", choice: "Draft", computers: levels("easy", "expert") },
  { name: "Nine-ball", tile: "Billiards", choice: "Nine-ball", computers: levels("easy") },
  { name: "Eight-ball", tile: "Billiards", choice: "Eight-ball", computers: levels("easy") },
];

const call = (page, method, ...values) => page.evaluate(([method, values]) => window.monkey[method](...values), [method, values]);

/** The standings as the endings have told them. */
class Score {
  games = Object.fromEntries(GAMES.map(({ name }) => [name, {}]));
  endings = 0;
  steps = GAMES.map(() => 0);

  get total() {
    return this.steps.reduce((sum, steps) => sum + steps);
  }

  /** The one that has had the fewest steps, so that long games do not crowd out short ones. */
  get next() {
    return GAMES[this.steps.indexOf(Math.min(...this.steps))];
  }

  note(game, sides, { steps, ending }) {
    expect(steps, `a game of ${game.name} that does not end`).toBeLessThan(2000);
    // An Arena's deal can be a draw with no step at all.
    this.steps[GAMES.indexOf(game)] += steps || 1;
    if (!ending) return;
    const { name, choice } = game;
    const isSideBySide = choice === "Both against the computer";
    const rival = isSideBySide ? "Computer (random)" : sides.find((side) => !PEOPLE.includes(side));
    for (const person of sides.filter((side) => PEOPLE.includes(side))) {
      const sentence = isSideBySide ? ending.find((it) => it.includes(person)) : ending[0];
      const row = (this.games[name][`${rival ? `Against: ${rival}` : "Between people"}/${person}`] ??= [0, 0, 0]);
      row[[`${person} wins`, " wins", ""].findIndex((words) => sentence.includes(words))] += 1;
    }
    this.endings += 1;
  }

  async expectOn(page) {
    await open(page, "#/standings");
    for (const [name, rows] of Object.entries(this.games)) expect(await call(page, "standings", name), name).toEqual(rows);
  }
}

async function playAtOneDevice(page, steps, seed) {
  const [{ random, any, draw }, score] = [generator(seed), new Score()];
  await page.addInitScript(installHands);
  await addPeople(page, ...PEOPLE);
  while (score.total < steps) {
    const [game, first] = [score.next, any(PEOPLE)];
    const sides = [first, any([...PEOPLE.filter((it) => it !== first), ...game.computers])];
    await call(page, "press", "Home", game.tile);
    if (game.choice) await call(page, "choose", game.choice);
    await call(page, "press", ...sides);
    await call(page, "pressIfThere", "Yes, new game");
    // A game is now and then broken off, to be reloaded or left.
    for (let goesOn = true; goesOn; ) {
      const played = await call(page, "play", draw(), random() < 0.2 ? Math.floor(random() * 12) : steps - score.total);
      const { ending } = played;
      score.note(game, sides, played);
      if (random() < (ending ? 0.05 : 0.5)) await reload(page);
      // A round of Lizard Spock is followed by the next pick, and has no rematch.
      goesOn = score.total < steps && random() < 0.6 && !(ending && /round/.test(ending[0]));
      if (goesOn && ending) await call(page, "askAgain");
    }
    await page.evaluate(() => (location.hash = "#/home"));
  }
  await score.expectOn(page);
  return score.endings;
}

async function playInRoom(pages, broker, steps, seed) {
  const [{ random, any, draw }, score, sides] = [generator(seed), new Score(), PEOPLE.slice(0, 2)];
  for (const page of pages) await page.addInitScript(installHands);
  await open(pages[0], "#/home/tictactoe");
  await call(pages[0], "press", "Invite a friend");
  await join(pages[1], await openRoom(pages[0], broker, sides[0]), sides[1]);
  for (let game = GAMES.find(({ name }) => name === "Tic-tac-toe"); ; ) {
    const played = await Promise.all(pages.map((page) => call(page, "play", draw(), Infinity)));
    expect(played[1].ending).toEqual(played[0].ending);
    score.note(game, sides, { ...played[0], steps: played[0].steps + played[1].steps });
    if (score.total >= steps) break;
    if (random() < 0.05) {
      await startReload(any(pages));
      await together(...pages);
      await Promise.all(pages.map((page) => call(page, "play", 1, Infinity)));
    }
    const next = random() < 0.3 ? game : score.next;
    // An Arena's deal can be a draw at once, which would look like the last one.
    if (next === game && game.tile !== "Arena") await Promise.all(pages.map((page) => call(page, "askAgain")));
    else await moveOn(random() < 0.5 ? pages : pages.toReversed(), (game = next));
  }
  for (const page of pages) await score.expectOn(page);
  return score.endings;
}

async function moveOn([asker, other], { name, choice }) {
  await call(asker, "press", "Another game", choice === "Both against the computer" ? "Saw: both against the computer" : name);
  await call(other, "press", "Let’s play");
  for (const page of [asker, other]) await call(page, "awaitAgreement");
}

for (const { steps, seed } of runs(120, 5000)) {
  test(`${steps} steps at one device with seed ${seed} end in the standings as they did on screen`, async ({ page }) => {
    test.setTimeout(180_000 + steps * 100);
    const games = await playAtOneDevice(page, steps, seed);
    console.log(`${games} games`);
    expect(games).toBeGreaterThan(0);
  });

  test(`${steps} steps in a room with seed ${seed} end in both devices' standings as they did on screen`, async ({ page, broker, newDevice }) => {
    test.setTimeout(180_000 + steps * 100);
    console.log(`${await playInRoom([page, await newDevice()], broker, steps, seed)} games`);
  });
}
