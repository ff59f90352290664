// Checks that every screen must pass, at every size, in both themes and in other languages.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { still } from "./app.js";
import { OTHERS, speak, untranslated } from "./languages.js";

export const SIZES = {
  portrait: { width: 820, height: 1180 },
  landscape: { width: 1180, height: 820 },
  phone: { width: 360, height: 640 },
  sideways: { width: 844, height: 390 },
};

function measure() {
  const root = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 1);
  const isSmall = (element) => Math.min(element.offsetWidth, element.offsetHeight) < 48;
  const isBelowFold = (element) => element.getBoundingClientRect().bottom + (element.closest("dialog") ? 0 : scrollY) > innerHeight;
  const spills = (element) => [...element.querySelectorAll(".words:not(.unseen, .unseen *)")].some((words) => words.offsetWidth > element.offsetWidth + 1);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isUnder14 = (size) => size > 0 && size < 14;
  const isSmallPrint = (element) => hasText(element) && isUnder14(parseFloat(getComputedStyle(element).fontSize));
  return {
    belowFold: shown("dialog .actions button, .weapons button, .playfield, .ring .actions, .deal .actions, .welcome input, .tool, .slider, canvas").filter(isBelowFold).map((element) => element.textContent),
    spilling: shown("button, .button, thead th, .segments label").filter(spills).map((element) => element.textContent),
    lateToolbars: shown("main > .toolbar:not(:first-child)").length,
    scrollsAcross: root.scrollWidth > innerWidth,
    scrollsDownBy: root.scrollHeight - innerHeight,
    smallTargets: shown("button, a, input[type=text], select").filter(isSmall).map((element) => element.outerHTML),
    smallText: shown("#app *").filter(isSmallPrint).map((element) => element.textContent),
    smallFields: shown("input[type=text]").filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).length,
  };
}

/** In Noto, which is the usual font here, and in DejaVu, which is the widest of the common ones. */
function inBothFonts(measure) {
  const usual = measure();
  const widest = new CSSStyleSheet();
  widest.replaceSync(':root { --sans: "DejaVu Sans"; --serif: "DejaVu Serif"; }');
  document.adoptedStyleSheets.push(widest);
  const measured = [usual, measure()];
  document.adoptedStyleSheets.pop();
  return measured;
}

async function audit() {
  // axe would pass over what cannot be seen.
  window.veil.disabled = true;
  const { violations } = await window.axe.run({ exclude: [".sprites"] }, { preload: false, runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] });
  window.veil.disabled = false;
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

async function checkLargeFonts(page, name) {
  const session = await page.context().newCDPSession(page);
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const standard of [32, 24, 16]) {
    await session.send("Page.setFontSizes", { fontSizes: { standard } });
    const read = () => [parseFloat(getComputedStyle(document.documentElement).fontSize), document.documentElement.scrollWidth];
    const [size, width] = await page.evaluate(read);
    expect.soft([size >= standard, width], `${name}, at ${standard} px`).toEqual([true, 1024]);
  }
  await session.detach();
}

/** `mustFit` screens may not scroll on a tablet. On any screen, the controls of play need no scrolling. */
async function checkSizes(page, name, mustFit) {
  // Portrait comes last, and stays.
  for (const [size, viewport] of Object.entries(SIZES).reverse()) {
    await page.setViewportSize(viewport);
    const wanted = { belowFold: [], spilling: [], lateToolbars: 0, scrollsAcross: false, smallTargets: [], smallText: [], smallFields: 0 };
    if (mustFit && Math.min(viewport.width, viewport.height) > 600) wanted.scrollsDownBy = 0;
    const [usual, widest] = await page.evaluate(`(${inBothFonts})(${measure})`);
    expect.soft(usual, `${name}, ${size}`).toMatchObject(wanted);
    expect.soft(widest, `${name}, ${size}, DejaVu`).toMatchObject(wanted);
  }
}

export async function checkScreen(page, name, { mustFit }) {
  // Once for each page load, since starting it takes longer than running it.
  if (await page.evaluate(() => !window.axe?.run)) await page.evaluate(axe.source);
  await checkLargeFonts(page, name);
  expect.soft(await untranslated(page), `${name}, in the pseudo-language`).toEqual([]);
  for (const [language, colorScheme] of [...OTHERS.map((tag) => [tag, "dark"]), ["en", "light"]]) {
    await speak(page, language);
    await page.emulateMedia({ colorScheme });
    await checkSizes(page, `${name}, ${language}`, mustFit);
    // The audit is slow, and finds the same in any language, so it is made once for each theme.
    if ([OTHERS.at(-1), "en"].includes(language)) expect.soft(await page.evaluate(audit), `${name}, ${language}, ${colorScheme}`).toEqual([]);
  }
}

/** The `visit` for a tour that checks each screen. */
export const checker = (page) => async (name, options) => {
  await still(page);
  await checkScreen(page, name, options);
};
