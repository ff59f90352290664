// Starts the WebAssembly app, and says so plainly when it cannot run.
// A classic script in the head: it must run before the first paint, and from file:// too.
(() => {
  "use strict";

  const root = document.documentElement;

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve);
  });

  /**
   * Replaces the page with a message. The first cause is the one that stays.
   * @param {string} cause the id of a message
   * @returns {Promise<void>}
   */
  async function fail(cause) {
    await parsed;
    const template = document.getElementById("failure-notice");
    if (!(template instanceof HTMLTemplateElement)) return;
    // Removed rather than hidden: an open dialog would keep the notice out of reach.
    document.querySelectorAll(".room").forEach((room) => room.remove());
    template.content.querySelector("button")?.addEventListener("click", () => location.reload());
    template.replaceWith(template.content);
    document.querySelector("#failure p")?.setAttribute("data-says", cause);
    document.getElementById("failure")?.focus();
  }

  const isAtDoor = () => /^#?\/?(saw)?$/.test(location.hash);

  /** @returns {boolean} whether the app will open on the first question */
  function isFreshVisit() {
    try {
      return isAtDoor() && sessionStorage.getItem("parlour.saw") === null;
    } catch {
      return true;
    }
  }

  /**
   * Begins the download of the parts that the address will need, which the app would ask for only once it runs.
   * @param {DOMStringMap} files the files of each part, by its name
   * @returns {Promise<unknown>} settles once they have come, or have failed to
   */
  function preloadPart(files) {
    const own = files[location.hash.split(/[/?]/)[1]];
    // A game with a part of its own does not wait for the household.
    const needed = own && own !== files.saved ? [own] : [own ?? files.common, files.household];
    const wanted = isAtDoor() ? [] : needed;
    return Promise.all([...new Set(wanted.flatMap((part) => part?.split(" ") ?? []))].map((href) => new Promise((resolve) => {
      const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href, onload: resolve, onerror: resolve };
      document.head.append(Object.assign(document.createElement("link"), link));
    })));
  }

  /**
   * Remembers an early Enter for the app to act on, unless typing goes on.
   * @param {Event} event
   * @returns {void}
   */
  function trackEarlyAnswer(event) {
    const field = document.getElementById("early-name");
    const hint = document.getElementById("early-hint");
    if (!field || !hint) return;
    const isSubmitted = event.type === "submit";
    if (isSubmitted) event.preventDefault();
    field.toggleAttribute("data-submitted", isSubmitted);
    hint.dataset.says = isSubmitted ? "page-still-loading" : "name-rule";
  }

  /**
   * @param {string} file
   * @returns {Promise<Response>}
   */
  async function download(file) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${response.status} for ${file}`);
    return response;
  }

  /**
   * Compiles as it arrives, whatever type the host gave it.
   * @param {Response} response
   * @returns {Promise<WebAssembly.Module>}
   */
  function compile({ body }) {
    return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
  }

  /** Settles once no input method is half way through a word. */
  let composed = Promise.resolve();

  /** @returns {Promise<void>} */
  async function start() {
    if ("tooOld" in root.dataset) return;
    if (location.protocol === "file:") return fail("failure-file");
    if (typeof WebAssembly !== "object") return fail("failure-no-wasm");
    const { js = "", wasm = "", loader = "", ...parts } = document.getElementById("program")?.dataset ?? {};
    try {
      const program = Promise.all([
        import(new URL(js, location.href).href),
        download(wasm).then(compile),
        download(root.dataset.catalogue ?? "").then((response) => response.text()),
        import(new URL(loader, location.href).href),
      ]);
      // After the largest file, which then fills the link while the others wait for their turn.
      const preloaded = preloadPart(parts);
      const [app, module, words] = await program;
      await parsed;
      const later = document.getElementById("later");
      if (later instanceof HTMLTemplateElement) later.replaceWith(later.content);
      document.querySelectorAll("#no-script, #too-old").forEach((notice) => notice.remove());
      // The app reads the whole catalogue from where its first section was.
      document.querySelector(`script[lang="${root.dataset.language}"]`)?.replaceChildren(words);
      await composed;
      await app.default({ module_or_path: module });
      await preloaded;
      dispatchEvent(new Event("parlour-started"));
    } catch (error) {
      console.error(error);
      await fail(error instanceof WebAssembly.CompileError ? "failure-damaged" : "failure-download");
    }
  }

  /** @returns {void} */
  function markVisit() {
    root.dataset.visit = isFreshVisit() ? "fresh" : "resumed";
  }

  markVisit();
  addEventListener("hashchange", markVisit);
  addEventListener("submit", trackEarlyAnswer);
  addEventListener("input", trackEarlyAnswer);
  addEventListener("compositionstart", () => {
    composed = new Promise((resolve) => addEventListener("compositionend", () => resolve(), { once: true }));
  });
  addEventListener("parlour-failure", (event) => {
    if (event instanceof CustomEvent) void fail(String(event.detail));
  });
  void start();
})();
