import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["static/workers/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, wasm_bindgen: "readonly" },
    },
  },
];
