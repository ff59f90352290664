// Games of eight: their standings on a short and a long log, and a tap in a game and in an evening.
import { button, open, settled, tap, upload } from "../support/app.js";
import { report, timeClick, withPage } from "./support.js";

const NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/** A backup in which all eight have played `count` games of Killer, one a minute. */
function backup(count) {
  const ids = NAMES.map((_, place) => 2 ** 40 + place);
  const places = (number) => ids.map((_, place) => 1 + ((place + number) % 8));
  const result = (_, number) => [2 ** 52 + number, 9, [1_700_000_000 + 60 * number, number, "killer", ids, null, number % 8 ? [0, 1, 0] : [1, 0, 0], { ranking: { places: places(number) } }]];
  const pages = (rows) => Array.from({ length: 64 }, (_, page) => rows.filter(([id]) => id % 64 === page)).filter((page) => page.length).map((page) => JSON.stringify(page));
  const person = pages(ids.map((id, order) => [id, 0, { name: NAMES[order], order, known_as: [], is_listed: true }]));
  return JSON.stringify({ format: "parlour-backup", version: 5, unreadable: [], records: { person, here: pages(ids.map((id) => [id, 0, true])), result: pages(Array.from({ length: count }, result)) } });
}

/** Runs in the page. From a change of address until what it waits for is laid out. */
async function timeVisit([hash, awaited]) {
  const start = performance.now();
  location.hash = hash;
  await new Promise((resolve) => new MutationObserver(() => document.querySelector(awaited) && resolve()).observe(document.body, { subtree: true, childList: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

for (const results of [100, 99_000]) {
  await withPage(async (page) => {
    await open(page, "#/saved");
    await upload(page, "Restore from a file", backup(results));
    await tap(page, "Restore");
    await page.getByText(/^Restored/).waitFor();
    const visit = async (...target) => (await page.goto("/neighbour/"), await open(page, "#/home"), page.evaluate(timeVisit, target));
    const press = async (name) => (await settled(page), timeClick(button(page, name)));
    console.log(`With ${results} results of eight players`);
    await report("  A person's page", () => visit(`#/standings/${2 ** 40}`, "table"), 5);
    await report("  The standings", () => visit("#/standings", "table"), 5);
    await report("  Their CSV file", () => press("Download CSV"), 3);

    await open(page, "#/evening");
    await tap(page, "Start the evening");
    await report("  Skipping a match of a round robin of eight", () => press("Skip"), 5);
    await open(page, "#/home/group/saw");
    await tap(page, ...NAMES, "Play");
    let picks = 0;
    await report("  A pick in Saw for eight, to the end of the game", async () => {
      if (picks > 0 && picks % 8 === 0) await tap(page, "Next round");
      return press(["Rock", "Paper", "Saw"][(picks += 1) % 3]);
    }, 24);
  });
}
