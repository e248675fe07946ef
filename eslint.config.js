import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  // Journeys run in Node and pass functions to the page, so they see both sets of globals.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
