import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/page.js", "**/page.test.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "**/page.test.js"], languageOptions: { globals: globals.node } },
];
