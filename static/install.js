// Keeps the browser's offer to install, which may come before the app has started.
// The app reads it from `data-installable`, hears `parlour-installable`, and takes it with `parlour-install`.
(() => {
  "use strict";

  /** @type {(Event & { prompt?: () => Promise<unknown> }) | null} */
  let offer = null;

  /**
   * @param {Event | null} event
   * @returns {void}
   */
  function keep(event) {
    offer = event;
    document.documentElement.toggleAttribute("data-installable", event !== null);
    dispatchEvent(new Event("parlour-installable"));
  }

  addEventListener("beforeinstallprompt", keep);
  addEventListener("appinstalled", () => keep(null));
  addEventListener("parlour-install", () => {
    void offer?.prompt?.();
    // An offer can be taken once.
    keep(null);
  });
})();
