// What a page gives the scripts before they run. `npm test` loads this before each test file.

globalThis.wardenpress = {
  limits: {
    DICE: 20,
    SIDES: 1000,
    DIGITS: 9,
    ODDS_STEPS: 1e6,
    NESTED_ROLLS: 50,
    RESULT_LENGTH: 1000,
  },
  ruleSets: [],
  // Each string is its own key, so that no test depends on wording.
  strings: new Proxy({}, { get: (_, key) => key }),
  bundles: {},
  styled: [],
  added: {},
};
globalThis.document = { currentScript: { src: "file:///site/wardenpress/site.js" } };
