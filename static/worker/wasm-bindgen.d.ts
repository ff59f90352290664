declare const wasm_bindgen: {
  (source: { module_or_path: string }): Promise<unknown>;
  answer(name: string, task: string): string;
};
