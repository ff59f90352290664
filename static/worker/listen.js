// A worker's script. The build puts wasm-bindgen's before it, which defines `wasm_bindgen`.
/* global wasm_bindgen */
const started = wasm_bindgen({ module_or_path: location.href.replace(/js$/, "wasm") });

addEventListener("message", ({ data: [name, task] }) => {
  // A rejected promise would reach nobody, but the page hears of an error.
  started.then(() => postMessage(wasm_bindgen.answer(name, task))).catch(reportError);
});
