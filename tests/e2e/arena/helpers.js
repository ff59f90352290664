import { answer, open, rigEntropy, settled, tap } from "../support/app.js";

export const FIRST = "What is the first fighter called?";
export const SECOND = "What is the second fighter called?";

/** Seeds for the fighters that `reachLineup` rolls. UPSET opens with a wound, a dodge and a block. */
export const UPSET = 3400;
export const DRAW = 19;

export const UPSET_LINK = "#/arena?v=2&deal=classic&seed=3400&name1=Ada&abilities1=18-12-10-14&name2=Zo%C3%AB&abilities2=12-15-14-10&check=3181482174";
export const MARATHON_LINK = "#/arena?v=1&seed=29529&name1=Ada&abilities1=18-18-18-18&name2=Zo%C3%AB&abilities2=18-18-18-18&check=526142468";

export const turns = (page) => page.getByRole("list", { name: "Turns" }).getByRole("listitem");

/** Taps a button that draws a seed, and makes it draw `seed`. */
export async function tapWithSeed(page, name, seed) {
  await rigEntropy(page, [seed, 0]);
  await tap(page, name);
}

export async function reachLineup(page) {
  await open(page, "#/arena");
  await tap(page, "Enter the arena");
  await answer(page, FIRST, "Ada");
  await answer(page, SECOND, "Zoë");
  await tapWithSeed(page, "Roll abilities", 1);
}

export async function reachDeal(page, seed) {
  await reachLineup(page);
  await tapWithSeed(page, "New match", seed);
}

/** Pauses from inside the page, which a slow test machine cannot delay past the first turn. */
export async function enterRingPaused(page) {
  await settled(page);
  await page.evaluate(async () => {
    const press = (label) => [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
    press("Fight!");
    await new Promise((resolve) => {
      new MutationObserver(() => document.querySelector("fieldset:enabled") && resolve()).observe(document.body, { subtree: true, attributes: true });
    });
    press("Pause");
  });
}

/** Takes the first lot that is open, on whichever of `pages` has the turn, until the fight is dealt. */
export async function draft(...pages) {
  const due = () => (document.querySelector(".deal") ? "dealt" : document.querySelector("main:not(.guarded) .lot:not([aria-disabled])") && "pick");
  for (let dealt = 0; dealt < pages.length; ) {
    dealt = 0;
    for (const page of pages) {
      const step = await page.evaluate(due);
      if (step === "dealt") dealt += 1;
      if (step !== "pick") continue;
      const taken = await page.locator(".lot.taken").count();
      await page.locator(".lot:not([aria-disabled])").first().tap();
      await page.waitForFunction((taken) => document.querySelectorAll(".lot.taken").length !== taken, taken);
    }
  }
}
