// What the build writes at the top of site.js. web/assets/scripts/bundles.py has the other side.

/**
 * @typedef {object} Built
 * @property {Record<string, number>} limits Those of limits.py that apply in a browser.
 * @property {[folder: string, title: string][]} ruleSets
 * @property {Record<string, string>} strings Each bundle adds those that it uses.
 * @property {Record<string, string>} cardNames By its English name, each card that is translated.
 * @property {Record<string, any>} bundles The exports of each bundle that has run.
 * @property {string[]} styled The bundles that have a style sheet.
 * @property {Record<string, string[]>} added By bundle, the scripts that the project adds to it.
 */

/** @type {Built} */
export const BUILT = Reflect.get(globalThis, "wardenpress");

export const LIMITS = BUILT.limits;
export const RULE_SETS = BUILT.ruleSets;
export const STRINGS = BUILT.strings;
