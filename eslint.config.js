import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["static/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    // ES5 has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["static/workers/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, wasm_bindgen: "readonly" },
    },
  },
];
