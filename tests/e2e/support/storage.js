// Looking at, and spoiling, what the page stores.
import { settled } from "./app.js";

/** All of localStorage but the settings and the outbox, which any game may write. */
export const stored = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !/^parlour\.(household|outbox)/.test(key))));

export const store = (page, entries) =>
  page.evaluate((entries) => Object.entries(entries).forEach(([key, text]) => localStorage.setItem(key, text)), entries);

/** Fills the real quota with another site's data, until only `room` characters are free. */
export async function fillUp(page, room = 0) {
  // A change that is still in the outbox would leave room behind it.
  await settled(page);
  await page.evaluate((room) => {
    localStorage.setItem("neighbour", "x".repeat(2 ** 22));
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        localStorage.setItem(`neighbour ${length}`, "x".repeat(length));
      } catch {
        // That was too much; try half of it.
      }
    }
    // What is left is too little for another key.
    try {
      for (let rest = ""; ; rest += "x") localStorage.setItem("n", rest);
    } catch {
      localStorage.setItem("neighbour", "x".repeat(2 ** 22 - room));
    }
  }, room);
}

/** Makes IndexedDB refuse every write, until it is called again with `false`. */
export const fillDatabase = (page, isFull = true) =>
  page.evaluate((isFull) => {
    window.put ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = isFull ? refuse : window.put;
  }, isFull);

/** The values of one kind, from the pages of a backup. */
export const valuesIn = (file, kind) => (JSON.parse(file).records[kind] ?? []).flatMap((page) => JSON.parse(page)).map(([, , value]) => value).filter(Boolean);

export const block = (page, area) =>
  page.addInitScript((area) => {
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }, area);

/** Runs in the page. Each database's object stores, with their keys and texts. */
export async function readDatabases() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const all = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    all[name] = {};
    for (const store of database.objectStoreNames) {
      const texts = database.transaction(store).objectStore(store);
      const [keys, values] = await Promise.all([done(texts.getAllKeys()), done(texts.getAll())]);
      all[name][store] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }
    database.close();
  }
  return all;
}

/** Runs in the page. Stores what `readDatabases` gave. */
export async function writeDatabases(all) {
  for (const [name, stores] of Object.entries(all)) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
      for (const [store, texts] of Object.entries(stores)) {
        const made = opening.result.createObjectStore(store);
        for (const [key, text] of Object.entries(texts)) made.put(text, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }
}
