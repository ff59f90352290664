// The start of the parts' loader. scripts/lib/pack-pieces writes the calls.

/** @type {Promise<ArrayBuffer> | undefined} */
let pack;

/**
 * One piece of the program. A download that has failed is made afresh the next time.
 * @param {string} file
 * @param {number} start
 * @param {number} end
 * @returns {Promise<Response>}
 */
export async function fromPack(file, start, end) {
  pack ??= fetch(new URL(file, import.meta.url)).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(`${response.status} for ${file}`))));
  try {
    return new Response((await pack).slice(start, end));
  } catch (error) {
    pack = undefined;
    throw error;
  }
}
