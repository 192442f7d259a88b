import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Text must stay text." }))],
    },
  },
  { files: ["page/*"], languageOptions: { globals: globals.browser } },
  { files: ["page/boot.js"], languageOptions: { ecmaVersion: 2020, sourceType: "script" } },
  { files: ["page/worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["bundle.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
