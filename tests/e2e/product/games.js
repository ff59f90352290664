// One whole game of each kind, for any pair of hands.
//
// `hands` can open(route), write(text), press(label), key(name) and read(script), and each waits until it is possible.

/** Runs in the page. Null while the button is missing or held back. */
export function findButton(label) {
  const buttons = [...(document.querySelector("dialog") ?? document).querySelectorAll("button")];
  const found = buttons.find((button) => (button.getAttribute("aria-label") ?? button.textContent).startsWith(label));
  return found && !found.matches(":disabled") && getComputedStyle(found).pointerEvents !== "none" ? found : null;
}

/** Runs in the page. */
export function dueAtTheTable() {
  if (document.querySelector("dialog")) return "over";
  if (document.querySelector(".advice")?.textContent === "Tap the table to skip.") return "Escape";
  if (document.querySelector(".guarded")) return null;
  if (document.querySelector(".answers")) return "answer";
  return document.querySelector(".power[aria-disabled=false]") ? "Space" : null;
}

const shows = (hands, words) => hands.read((words) => document.querySelector("main").textContent.includes(words), words);

async function press(hands, ...labels) {
  for (const label of labels) await hands.press(label);
}

export const GAMES = {
  async saw(hands) {
    await hands.open("");
    await hands.write("Alice");
    await hands.write("Bobby");
    await press(hands, "1. Play game", "Rock", "Saw", "Next round", "Paper", "Rock", "Next round", "Scissors", "Paper");
    await shows(hands, "Play again");
  },
  async spock(hands) {
    await hands.open("#/spock");
    await hands.write("Ada");
    await press(hands, "Lizard", "Yes");
    await shows(hands, "Computer chose");
    await press(hands, "Stop");
  },
  async tictactoe(hands) {
    await hands.open("#/tictactoe");
    await hands.write("Ada Lovelace");
    await hands.write("ada@example.org");
    await press(hands, "2. Two players");
    await hands.write("Babbage");
    await press(hands, "Play as X", ...[1, 4, 2, 5, 3].map((digit) => `Square ${digit},`));
    await shows(hands, "wins as X!");
  },
  async fourinarow(hands) {
    await hands.open("#/people");
    await hands.write("Cleo");
    await hands.open("#/home/fourinarow");
    await press(hands, "Cleo", "★★★★Computer (perfect)");
    const due = () => /drop a disc|wins!/.exec(document.querySelector("h1")?.textContent)?.[0];
    while ((await hands.read(due)) !== "wins!") {
      const [label, count] = await hands.read(() => [document.querySelector(".frame button:not([aria-disabled])").getAttribute("aria-label"), document.querySelectorAll(".disc").length]);
      await hands.press(label);
      await hands.read((count) => document.querySelectorAll(".disc").length > count + 1, count);
    }
  },
  async arena(hands) {
    await hands.open("#/arena");
    await press(hands, "Enter the arena");
    await hands.write("Ada");
    await hands.write("Ben");
    await press(hands, "Roll abilities", "New match");
    // One deal in eleven is a draw, with no fight.
    while ((await hands.read(() => /attacks first|A draw/.exec(document.querySelector("h1").textContent)?.[0])) === "A draw") {
      await press(hands, "Rematch");
    }
    await press(hands, "Fight!", "Skip");
    await shows(hands, "wins!");
  },
  async billiards(hands) {
    await hands.open("#/billiards");
    await press(hands, "2. Nine-ball", "Rack the balls");
    for (let due; (due = await hands.read(dueAtTheTable)) !== "over"; ) {
      if (due === "answer") await hands.press("Play on");
      else await hands.key(due);
    }
    await shows(hands, "The rack is");
    await hands.read(() => !document.querySelector("[role=alert]"));
  },
};
