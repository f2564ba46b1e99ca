import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The scripts of a page share one scope. The type checker finds undefined names across them.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["crates/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["crates/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements with html().",
        })),
      ],
    },
  },
];
