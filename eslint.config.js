import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".venv"] },
  js.configs.recommended,
  { files: ["**/page.js", "**/page.test.js"], languageOptions: { globals: globals.browser } },
  { ignores: ["**/page.js"], languageOptions: { globals: globals.node } },
  // A starter's parameters are for the learner to use.
  { files: ["**/starters/*"], rules: { "no-unused-vars": "off" } },
];
