import { startBroker } from "../network/broker.js";
import { answer, button, open, tap } from "../support/app.js";
import { join, moveOn, openRoom, place, showCode, throwRounds } from "./helpers.js";

/** Shows each screen in turn, and calls `visit(name, { mustFit })` on it. */
export async function tour(page, visit, [first, second] = ["Grandpa Joe", "Mia"]) {
  const fits = { mustFit: true };
  await page.context().grantPermissions(["camera", "microphone"]);
  const broker = await startBroker();
  await open(page, "#/tictactoe/post");
  await answer(page, "Who are you?", first);
  await place([page], "5");
  await visit("by-link", fits);

  await open(page, "#/room/host?game=saw");
  await visit("invite", fits);
  const guest = await join(await page.context().newPage(), await openRoom(page, broker, first), second);
  const both = [page, guest];
  await button(page, "Rock").waitFor();
  await visit("picking", fits);
  await tap(page, "Rock");
  await visit("locked-in", fits);
  await tap(guest, "Saw");
  await throwRounds(both, ["Rock", "Saw"], [2, 3]);
  await button(page, "Play again").waitFor();
  await visit("ending", fits);
  await tap(page, "Another game");
  await visit("room", {});
  await tap(page, "Close");
  await moveOn([guest, page], "Tic-tac-toe");
  await place([guest, page], "5");
  await tap(guest, "Room", "Arena");
  await button(page, "Let’s play").waitFor();
  await visit("proposal", fits);
  await guest.close();

  await tap(page, "Not now", "Room", "Leave the room", "Yes, leave", "Home");
  const other = await page.context().newPage();
  await open(other, "#/room/host");
  await page.goto(await openRoom(other, broker, first));
  await visit("join", {});
  await tap(page, "Pick my portrait");
  await button(page, second).waitFor();
  await visit("portraits", fits);
  await tap(page, "Quit");

  await other.goto(await showCode(page, broker));
  await visit("code", fits);
  await tap(other, "Send them");
  await button(page, "Accept").waitFor();
  await visit("households", {});
  await tap(page, "Cancel");
  await visit("transfer", {});
  await other.close();
  await page.goto("/neighbour/");
  await broker.kill();
}
