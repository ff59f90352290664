import { answer, goHome, open, settled, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { play } from "../tictactoe/helpers.js";

export async function addPeople(page, ...names) {
  await open(page, "#/people");
  for (const name of names) await answer(page, "Add a person", name);
  await settled(page);
}

export { goHome };

/** Starts a game from Home, with a tap for the game and one for each side. */
export async function seat(page, ...taps) {
  await goHome(page);
  await tap(page, ...taps);
  await settled(page);
}

/** A game of tic-tac-toe that the first of them wins. */
export async function beat(page, winner, loser) {
  await seat(page, "Tic-tac-toe", winner, loser);
  await play(page, "14253");
  await settled(page);
}

/** Three rounds of a duel, in each of which the two make these picks. */
export const duel = (page, first, second) => tap(page, first, second, "Next round", first, second, "Next round", first, second);

/** Each row of the table with this name, as one text. */
export const rowsOf = (page, name) =>
  expect.poll(() =>
    page
      .getByRole("table", { name, exact: true })
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll(".rank, bdi, small, td, .ranked > .words")].map((it) => it.textContent).filter(Boolean).join(" "))),
  );

/** Runs in the page. Stores these texts as release cb24209 did. */
export async function database(texts = {}) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("parlour.family", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  const store = (await done(opening)).transaction("texts", "readwrite").objectStore("texts");
  for (const [key, text] of Object.entries(texts)) store.put(text, key);
  await done(store.count());
  opening.result.close();
}

/** What that release stored for a household of `people` who have played `count` games, one a minute until `now`. */
export function longLog(count, people, now) {
  const person = (number) => ({ id: number, name: `Pupil ${number}`, colour: "blue", portrait: "fox", is_here: false, known_as: [] });
  const family = { people: Array.from({ length: people }, (_, number) => person(number)), podiums: [], logged: count, has_carried_over: true, made: [] };
  const texts = { family: JSON.stringify({ version: 1, family }) };
  const row = (number) => {
    const rival = number % 3 ? { person: (number + 1 + (number % (people - 1))) % people } : { computer: "easy" };
    return [2 ** 52 + number, now - 60 * (count - number), "tictactoe", { person: number % people }, rival, +(number % 7 > 2), +(number % 7 < 2), +(number % 7 === 2), false];
  };
  for (let start = 0; start < count; start += 500) {
    const results = Array.from({ length: Math.min(500, count - start) }, (_, index) => row(start + index));
    texts[`log.${String(start / 500 + 1).padStart(6, "0")}`] = JSON.stringify({ version: 1, results });
  }
  return texts;
}

export async function openOn(page, texts, route) {
  await page.goto("/neighbour/");
  await page.evaluate(database, texts);
  await open(page, route);
}
