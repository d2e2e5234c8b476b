import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    files: ["src/**"],
    languageOptions: { globals: { ...globals.browser, IS_ONE_FILE: "readonly" } },
  },
  // Tests run in Node, and send functions to the page.
  {
    files: ["{tests,bench}/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
