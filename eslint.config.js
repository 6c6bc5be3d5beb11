import js from "@eslint/js";

export default [
  { ignores: [".venv/", "output/", "**/.wardenpress/"] },
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts share one scope once they are joined; tsc checks names across files.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
    },
  },
  { files: ["eslint.config.js"], languageOptions: { sourceType: "module" } },
];
