// What the playing monkey does within a page, where a step costs a tenth of what it does from outside.

/** Runs before the page's own scripts, and gives it `window.monkey`. */
export function installHands() {
  const PATIENCE_MS = 60_000;
  const CONTROLS = ":is(.controls, .deal .actions, .lots, .answers, .question) :is(button, [type=checkbox])";
  const STRAY_KEYS = ["1", "2", "3", "4", "7", "9", "0", "q", "ArrowLeft", "Escape"];
  const AIMING_KEYS = ["KeyQ", "KeyE", "KeyE", "ArrowLeft", "ArrowUp", "ArrowUp", "KeyW", "KeyA", "KeyR", " ", " ", " ", " ", " "];

  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent.replace(/[\u2066-\u2069]/g, ""));
  const isLive = (element) => !element.matches(":disabled, [aria-disabled=true]");
  const named = (label) => all(document.querySelector("dialog") ? "dialog button" : "button, a").find((it) => it.textContent.replaceAll("★", "") === label && isLive(it));
  const key = (type, key) => document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));

  /** Gives what `look` finds, once the page is at rest and it finds anything. */
  async function until(what, look) {
    for (const start = performance.now(); performance.now() - start < PATIENCE_MS; ) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      if (document.querySelector("#failure")) throw new Error(texts("#failure"));
      const found = !window.dueTimers.size && !document.querySelector(".guarded, [data-storing]") && look();
      if (found) return found;
    }
    throw new Error(`Waited for ${what} at ${location.hash}: ${texts("h1, h2, [role=status], [role=alert]").join(" | ")}`);
  }

  const rematch = () => named("Play again") ?? named("Rematch");

  /** The sentences that say how the game ended, if it has. */
  function ending() {
    if (document.querySelector(".duel .verdict")) return texts(".verdict .outcome");
    return rematch() && [".finale .unseen", "dialog h2", "h1"].map(texts).find((found) => found.length);
  }

  /** What could be done next: a press of any control of play, or of a key. */
  function choices() {
    const press = (name) => async () => {
      key("keydown", name);
      await until("the key", () => true);
      key("keyup", name);
    };
    if (texts(".advice")[0] === "Tap the table to skip.") return [press("Escape")];
    if (document.querySelector(".power[aria-disabled=false]")) return AIMING_KEYS.map(press);
    const controls = all(CONTROLS).filter((it) => isLive(it) && it.textContent !== "Review");
    // It would never let a computer that is thinking make its move.
    if (controls.every((it) => it.textContent === "Undo")) return [];
    const strays = controls.length > 4 ? [(random) => press(STRAY_KEYS[Math.floor(random() * STRAY_KEYS.length)])()] : [];
    return [...controls.map((control) => () => control.click()), ...strays];
  }

  window.monkey = {
    async press(...labels) {
      for (const label of labels) (await until(label, () => named(label))).click();
      await until("rest", () => true);
    },

    async pressIfThere(label) {
      named(label)?.click();
      await until("rest", () => true);
    },

    async choose(label) {
      const options = () => all("main label:has([type=radio]), main option").find((it) => it.textContent === label);
      const option = await until(label, options);
      option.selected = true;
      if (option instanceof HTMLOptionElement) option.parentElement.dispatchEvent(new Event("change", { bubbles: true }));
      else option.click();
      await until("rest", () => true);
    },

    /** Makes random steps until the game ends, or it has made `most`. */
    async play(seed, most) {
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      for (let steps = 0; ; steps += 1) {
        const now = await until("a move", () => (ending() || choices().length) && { ending: ending(), choices: choices() });
        if (now.ending || steps >= most) return { steps, ending: now.ending };
        await now.choices[Math.floor(random() * now.choices.length)](random);
      }
    },

    /** In a room, the ending stays until everyone has asked. */
    async askAgain() {
      (await until("the rematch", rematch)).click();
      await until("the next game", () => !document.querySelector(".room-strip") || !texts("button").some((it) => /^(Play again|Rematch)$/.test(it)));
    },

    awaitAgreement: () => until("the room's next game", () => document.querySelector(".room-line:not(.news)")).then(() => {}),

    /** Each row of the standings of one game, as `table/person` and its games won, lost and tied. */
    async standings(game) {
      await this.choose(game);
      const rows = all("main table").flatMap((table) => [...table.tBodies[0].rows].map((row) => [table.ariaLabel, row]));
      const figures = (row) => [...row.querySelectorAll("td")].slice(0, 3).map((cell) => Number(cell.textContent));
      return Object.fromEntries(rows.map(([table, row]) => [`${table}/${row.querySelector("bdi").textContent}`, figures(row)]));
    },
  };
}
