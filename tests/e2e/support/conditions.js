// Scripts that run before the page's own, and take real chance, real waits and needless work out of a test.

/** Seeded random numbers, from a stream of its own for each page load so that ids still differ. */
export function seedChance(seed) {
  if (!location.protocol.startsWith("http")) return;
  const load = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  document.cookie = `loads=${load}; path=/`;
  let state = BigInt(seed) * 1_000_003n + BigInt(load);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) {
      // Knuth's MMIX generator, whose top byte is the best.
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      bytes[index] = Number(state >> 56n);
    }
    return array;
  };
}

/**
 * Ends the double-tap guard and the computers' pauses at once. A test that installs a clock gets them back.
 * The evening's return to its table, which a test's tap would race, never comes, and thinking is never cut short.
 * On a slow machine Yew leaves effects to timers with no delay, so `window.dueTimers` lists those too.
 */
export function skipPauses() {
  const PAUSES_MS = [0, 350, 450, 900, 2200];
  const NEVER_MS = [1150, 1700, 7000];
  const [wait, cancel] = [setTimeout, clearTimeout];
  const due = (window.dueTimers = new Set());
  window.setTimeout = (callback, delay = 0, ...values) => {
    if (NEVER_MS.includes(delay)) return wait(() => {});
    if (!PAUSES_MS.includes(delay)) return wait(callback, delay, ...values);
    const timer = wait(() => (due.delete(timer), callback(...values)));
    due.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (due.delete(timer), cancel(timer));
}

/** Leaves out the last step of drawing the table, which costs more than all the rest without a graphics card. */
export function skipDrawing() {
  if (window.WebGL2RenderingContext) Object.assign(WebGL2RenderingContext.prototype, { clear() {}, drawArrays() {} });
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false, depth: false });
  };
}

/** Leaves out the felt's weave and the shadows, and paints nothing at all until `window.veil` is disabled. */
export function skipPainting() {
  const sheet = (rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    return sheet;
  };
  window.veil = sheet("html { opacity: 0; }");
  document.adoptedStyleSheets = [window.veil, sheet("body { background: var(--felt) !important; } * { box-shadow: none !important; }")];
}
