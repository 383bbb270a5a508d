import js from "@eslint/js";

export default [
  { ignores: [".ci/"] },
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's names, and those that scripts share
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
        (property) => ({ property, message: "Contributors' text must stay text." }))],
    },
  },
  // A page that is opened from the disk cannot load modules.
  { files: ["internal/web/**/*.js"], languageOptions: { sourceType: "script" } },
];
