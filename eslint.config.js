import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  {
    files: ["page/**/*.js", "site/*.js"],
    // The oldest browsers that page/browser-check.js lets in read no newer syntax.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
  { files: ["page/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tests/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
