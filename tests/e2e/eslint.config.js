import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["static/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/pack.js"], languageOptions: { sourceType: "module" } },
  { files: ["static/browser-check.js"], languageOptions: { ecmaVersion: 5 } },
  { files: ["static/app/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["static/worker/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Most tests paint nothing, so a bare screenshot would be blank. support/app.js has one that is not.
  { files: ["tests/**/*.spec.js"], rules: { "no-restricted-properties": ["error", { property: "screenshot" }] } },
];
