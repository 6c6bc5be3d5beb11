import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

// The build joins the modules by itself, and reads only these forms: web/assets/scripts/module.py.
const IMPORT = 'Write `import { a, b } from "./file.js";`.';
const EXPORT = "Write `export` before a function, a class, or a `const` with one name.";
const UNJOINABLE = [
  ["ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression", IMPORT],
  ["ImportDeclaration[specifiers.length=0], MetaProperty[meta.name='import']", IMPORT],
  ["ImportDeclaration[source.value!=/^\\..*\\.js$/]", IMPORT],
  ["ExportDefaultDeclaration, ExportAllDeclaration", EXPORT],
  ["ExportNamedDeclaration[declaration=null]", EXPORT],
  ["ExportNamedDeclaration > VariableDeclaration[kind!='const']", EXPORT],
  ["ExportNamedDeclaration > VariableDeclaration[declarations.length>1]", EXPORT],
  ["ExportNamedDeclaration > * > VariableDeclarator[id.type!='Identifier']", EXPORT],
  ["AwaitExpression:not(:function *)", "A classic script cannot await outside a function."],
  ["TemplateLiteral TemplateLiteral", "The minifier misreads a template inside another."],
].map(([selector, message]) => ({ selector, message }));

/** Refuses `import { a as b }`, which no selector can tell from `import { a }`. */
const sameName = {
  create: (context) => ({
    ImportSpecifier(node) {
      if (node.imported.name !== node.local.name) context.report({ node, message: IMPORT });
    },
  }),
};

export default [
  { ignores: [".venv/", "output/", "**/.wardenpress/", "tests/**/templates/"] },
  js.configs.recommended,
  { rules: { "no-var": "error", "prefer-const": "error", eqeqeq: "error" } },
  {
    files: ["templates/scripts/**"],
    languageOptions: { globals: globals.browser },
    plugins: { "import-x": importX, joinable: { rules: { "same-name": sameName } } },
    rules: {
      "import-x/first": "error",
      "import-x/no-cycle": "error",
      "no-restricted-syntax": ["error", ...UNJOINABLE],
      "joinable/same-name": "error",
    },
  },
  {
    files: ["templates/preview/**"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["templates/worker.js", "templates/worker/**"],
    languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } },
    rules: { "no-restricted-syntax": ["error", ...UNJOINABLE] },
  },
  // These run inside a journey's page, among its scripts' own names.
  { files: ["tests/journey/models/**", "bench/year.js"], rules: { "no-undef": "off" } },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
];
