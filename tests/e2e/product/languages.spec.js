// Choosing a language, and playing in it. support/layout.js checks every screen's words and layout.
import { expectHeadings, invite, join, place, test, together } from "../remote/helpers.js";
import { alert, answer, button, download, heading, open, reload, rigEntropy, settled, tap } from "../support/app.js";
import { expect } from "../support/fixtures.js";
import { LANGUAGES, say, speak, untranslated } from "../support/languages.js";
import { GAMES } from "./games.js";
import { installed, test as offline } from "./installing.js";
import { keyboard } from "./keyboard.js";

const root = (page) => page.locator("html");
const question = (page, tag) => page.getByLabel(say(tag, "saw-first-name"));

/** Notes every text that the first question's label ever has, as often as a frame could show it. */
function watchQuestion() {
  window.asked = new Set();
  const note = () => {
    const label = document.querySelector("label");
    if (label) window.asked.add(label.textContent);
    requestAnimationFrame(note);
  };
  note();
}

const PREFERENCES = { "ar-EG": "ar", "de-AT": "de", "es-MX": "es", "fr-CA": "fr", "zh-CN": "zh-Hans", "fi-FI": "en" };
for (const [locale, tag] of Object.entries(PREFERENCES)) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} gets ${tag} from the first frame, and downloads no other`, async ({ page }) => {
      const catalogues = [];
      page.on("request", (request) => catalogues.push(...(/(?<=words-).*(?=-\d+\.txt)/.exec(request.url()) ?? [])));
      await page.addInitScript(watchQuestion);
      let arrive;
      const arrived = new Promise((resolve) => (arrive = resolve));
      await page.route(/\.(wasm|txt)$/, (request) => arrived.then(() => request.continue()));
      await page.goto("./", { waitUntil: "domcontentloaded" });
      await expect(question(page, tag)).toBeFocused();
      await expect(page).toHaveTitle(say(tag, "page-title", { title: say(tag, "saw-title") }));
      const before = await page.locator("#first-paint").innerText();
      await expect.poll(() => page.evaluate(() => window.asked.size)).toBe(1);
      arrive();
      await settled(page);
      await expect(root(page)).toHaveAttribute("lang", tag);
      await expect(root(page)).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
      for (const line of before.split(/\n+/)) await expect(page.locator("#app")).toContainText(line);
      expect(await page.evaluate(() => [...window.asked])).toEqual([say(tag, "saw-first-name")]);
      expect(catalogues).toEqual([tag]);
    });
  });
}

test("the bar's choice keeps what is typed, and holds after a reload, at billiards and in other tabs", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other);
  await open(page);
  await question(page, "en").fill("Alic");
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(question(page, "de")).toHaveValue("Alic");
  await expect(question(other, "de")).toBeVisible();
  await reload(page);
  await expect(question(page, "de")).toBeVisible();
  await open(page, "#/billiards");
  await expect(page).toHaveTitle(say("de", "page-title", { title: say("de", "billiards-title") }));
});

test("the pseudo-language shows up a word that bypassed the catalogue", async ({ page }) => {
  await open(page);
  await page.locator("h1").evaluate((heading) => heading.after("Stray"));
  expect(await untranslated(page)).toEqual(["Stray"]);
});

test("a pick can be typed in the chosen language or in English", async ({ page }) => {
  await open(page, "#/spock");
  await speak(page, "de");
  await answer(page, say("de", "spock-welcome"), "Ada");
  for (const typed of ["Schere", "ja", "lizard", "yes", "STEIN", "nein"]) {
    await rigEntropy(page, [1]);
    await answer(page, say("de", "spock-type-pick"), typed);
    await settled(page);
    await expect(alert(page)).toBeHidden();
  }
  await expect(page.getByText(say("de", "spock-total", { won: 2, lost: 0, tied: 0 }))).toBeVisible();
});

test("Arabic mirrors the bar but not the board", async ({ page }) => {
  await GAMES.tictactoe(keyboard(page));
  const runsRightward = (selector) => page.locator(selector).evaluateAll(([first, second]) => first.getBoundingClientRect().x < second.getBoundingClientRect().x);
  await speak(page, "ar");
  expect([await runsRightward("nav a"), await runsRightward(".squares button")]).toEqual([false, true]);
});

test("what is stored and downloaded is the same in any language", async ({ page }) => {
  await GAMES.tictactoe(keyboard(page));
  await open(page, "#/tictactoe/record");
  const stored = () => page.evaluate(() => ({ ...localStorage, ...sessionStorage, "parlour.language": "" }));
  const [before, english] = [await stored(), await download(page, "Download CSV")];
  await speak(page, "zh-Hans");
  expect(await download(page, say("zh-Hans", "record-download"))).toBe(english);
  expect(await stored()).toEqual(before);
});

test("two people in one room each have their own language", async ({ page, broker, newDevice }) => {
  const guest = await join(await newDevice(), await invite(page, broker, "tictactoe"), "Ben");
  await together(page, guest);
  await speak(page, "fr");
  await speak(guest, "ar");
  await place([page, guest], "14253");
  await expectHeadings([page], say("fr", "tictactoe-wins", { name: "Ada", mark: "X" }));
  await expectHeadings([guest], say("ar", "tictactoe-wins", { name: "Ada", mark: "X" }));
});

test("Read aloud uses the language's own voice", async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [{ lang: "en-US", localService: true, default: true }, { lang: "zh-CN", localService: true }];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, { getVoices: () => voices, cancel() {}, speak: ({ text, voice }) => window.said.push(`${voice.lang} ${text}`) });
  });
  await open(page, "#/home");
  await tap(page, "Read aloud");
  await speak(page, "zh-Hans");
  await expect.poll(() => page.evaluate(() => window.said)).toContain(`zh-CN ${say("zh-Hans", "home-question")}`);
});

test.describe(() => {
  test.use({ expectsErrors: true, locale: "fr" });

  test("a language that cannot be downloaded is explained, and can be chosen again", async ({ page }) => {
    await open(page);
    await page.route("**/words-de-*", (request) => request.abort(), { times: 1 });
    const picker = page.getByLabel(say("fr", "language"), { exact: true }).and(page.locator("select"));
    await picker.selectOption("de");
    await expect(page.getByRole("dialog")).toContainText(say("fr", "language-not-loaded"));
    await tap(page, say("fr", "close"));
    await expect(picker).toHaveValue("fr");
    await picker.selectOption("de");
    await expect(question(page, "de")).toBeVisible();
  });

  test("a failure to start is told in the browser's language", async ({ page }) => {
    await page.route("**/words-*", (request) => request.abort());
    await page.goto("./");
    await expect(heading(page)).toHaveText(say("fr", "failure"));
    await expect(alert(page)).toContainText(say("fr", "failure-download"));
    await expect(button(page, say("fr", "failure-reload"))).toBeVisible();
  });
});

offline.describe(() => {
  offline.use({ expectsErrors: true });
  offline("after one visit, every language works offline", async ({ page, ownSite }) => {
    await open(page);
    await installed(page);
    ownSite.close();
    for (const tag of LANGUAGES) {
      await speak(page, tag);
      await reload(page);
      await expect(question(page, tag)).toBeVisible();
    }
  });
});
