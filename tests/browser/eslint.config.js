// `npm run check` runs ESLint from the project's root, which these paths start from.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/page/*.js"], languageOptions: { globals: globals.browser } },
  // A test also holds functions that it has the browser run.
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
