import { addPeople, goHome } from "../family/helpers.js";
import { tap } from "../support/app.js";
import { drop } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, name = "Ada") {
  await addPeople(page, name, "Ben");
  await goHome(page);
  await visit("home", {});
  await tap(page, "Four in a row", name);
  await visit("opponents", {});
  await tap(page, "Ben");
  await drop([page], "12233434");
  await tap(page, "Hint");
  await page.locator(".better").waitFor();
  await visit("hint", { mustFit: true });
  await drop([page], "464");
  await visit("finished", { mustFit: true });
  await tap(page, "Review");
  await page.locator(".better").waitFor();
  await visit("review", { mustFit: true });
}
