// Send to another device: from the tap on the second device until both households are there for its user to accept.
import { longLog, openOn } from "../family/helpers.js";
import { startBroker } from "../network/broker.js";
import { showCode } from "../remote/helpers.js";
import { button, settled, tap } from "../support/app.js";
import { withPage } from "./support.js";

for (const results of [100, 10_000, 100_000]) {
  await withPage(async (page, site) => {
    const [broker, other] = [await startBroker(), await page.context().browser().newPage({ baseURL: site.url, hasTouch: true })];
    for (const device of [page, other]) await device.context().grantPermissions(["camera", "microphone"]);
    await openOn(other, longLog(results, 30, 1_800_000_000), "#/saved");
    await other.goto(await showCode(page, broker));
    await settled(other);
    let spent = 0;
    for (const [sender, label, receiver] of [[other, "Send them", page], [page, "Accept", other]]) {
      await tap(sender, label);
      const start = performance.now();
      await button(receiver, "Accept").waitFor({ timeout: 120_000 });
      spent += performance.now() - start;
    }
    console.log(`There and back with ${results} results: ${Math.round(spent)} ms`);
    await broker.kill();
  });
}
