// What the browser keeps for this site. Each thing that is kept is declared in a file of
// backup/things/, and those declarations drive the backup and the restore as well.

import { showNotice, SITE_ROOT } from "./dom.js";
import { loadBundle } from "./lazy-bundle.js";
import { say } from "./strings.js";

/** @import { RestoreRule } from "../backup/restore.js" */

/**
 * @template T
 * @typedef {object} Declaration
 * @property {string} name It is part of the key, so it never changes.
 * @property {((value: any) => unknown)[]} [migrations] The first turns version 1 into version 2,
 *   and so on. Adding one raises the version.
 * @property {(value: any) => T} check Is given today's version, and throws if it is damaged.
 * @property {RestoreRule} restore How a backup's value is added to the browser's. A list that is
 *   restored as `items` is the Warden's work, which they are reminded to back up.
 * @property {{words: string, place: number}} [counted] For a list, the name of the backup string
 *   that counts it, and its place among the other counts.
 */

/** Other sites on the same host store their things under their own addresses. */
export const OWN_ADDRESS = new URL(SITE_ROOT).pathname;
/** After the name of a value that could not be read. */
export const SET_ASIDE = ":damaged";

/** @type {Map<string, Stored<any>>} By name. It is complete where the backup bundle has run. */
export const STORED_THINGS = new Map();

/** A value that a later release wrote. */
export class LaterVersion extends Error {}

/**
 * @template T
 * @param {Declaration<T>} declaration
 */
export function declareStored(declaration) {
  const stored = new Stored(declaration, declaration.name);
  STORED_THINGS.set(stored.name, stored);
  return stored;
}

/**
 * One value, kept as JSON with its version. Reading and writing never throw: the user is told.
 * @template T
 */
export class Stored {
  /**
   * @param {Declaration<T>} declaration
   * @param {string} name
   */
  constructor(declaration, name) {
    this.declaration = declaration;
    this.name = name;
    this.key = `wardenpress:${OWN_ADDRESS}:${name}`;
    this.version = 1 + (declaration.migrations?.length ?? 0);
    this.isWork = declaration.restore.as === "items" && !declaration.restore.isPassing;
    /** What this page wrote last, which need not be parsed to learn its version. */
    this.written = "";
  }

  /**
   * For a thing that has a value for each of several ids, such as each rule set's journeys.
   * @param {string} id
   */
  of(id) {
    return new Stored(this.declaration, `${this.name}:${id}`);
  }

  /**
   * Migrates and checks stored text. Throws if it is damaged, or a LaterVersion.
   * @param {string} text
   */
  parse(text) {
    const { version, value } = JSON.parse(text);
    if (version > this.version) throw new LaterVersion();
    expectStored(Number.isInteger(version) && version > 0);
    const { migrations = [], check } = this.declaration;
    return check(migrations.slice(version - 1).reduce((old, migrate) => migrate(old), value));
  }

  /** @returns {T | undefined} */
  read() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      return text === null ? undefined : this.parse(text);
    } catch (error) {
      if (text === null || error instanceof LaterVersion) return void reportFailure(error);
      report("damaged");
      // It is moved, not destroyed, so that it is reported once and can still be rescued by hand.
      localStorage.removeItem(this.key);
      try {
        localStorage.setItem(this.key + SET_ASIDE, text);
      } catch {
        report("refused");
      }
      return undefined;
    }
  }

  /**
   * False if it could not be kept.
   * @param {unknown} value
   */
  write(value) {
    try {
      this.replace(value);
    } catch (error) {
      reportFailure(error);
      return false;
    }
    if (this.isWork) guardWork();
    return true;
  }

  /**
   * Gives the text that was there. Throws if the browser refuses, or if that is a LaterVersion.
   * @param {unknown} value
   */
  replace(value) {
    const before = localStorage.getItem(this.key);
    if (before !== this.written && versionOf(before) > this.version) throw new LaterVersion();
    this.written = JSON.stringify({ version: this.version, value });
    localStorage.setItem(this.key, this.written);
    return before;
  }

  /**
   * Calls back when another tab has changed the value, or may have while this page was away.
   * @param {() => void} changed
   */
  watch(changed) {
    addEventListener("storage", ({ key }) => (key ?? this.key) === this.key && changed());
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
    // A screen may be used for months without being changed.
    if (this.isWork && this.read()) guardWork();
  }
}

/** Asks the browser to keep the Warden's work, or else reminds them to back it up. */
function guardWork() {
  // If the bundle cannot be loaded, the next change tries again.
  loadBundle("backup").then(
    (bundle) => bundle.watchOverWork(),
    () => {},
  );
}

/**
 * For `check`: anything false here means that the value is damaged.
 * @param {unknown} condition
 */
export function expectStored(condition) {
  if (!condition) throw new TypeError("damaged");
}

/** @param {string | null} text */
function versionOf(text) {
  try {
    return JSON.parse(text ?? "{}").version;
  } catch {
    return 0;
  }
}

/** @param {unknown} error */
function reportFailure(error) {
  report(error instanceof LaterVersion ? "later" : "refused");
}

const reported = new Set();

/** @param {"refused" | "damaged" | "later"} problem */
function report(problem) {
  // The window's name lasts from page to page, and needs no storage.
  const told = `wardenpress:storage.${problem}`;
  if (reported.has(problem) || window.name === told) return;
  reported.add(problem);
  if (problem === "refused") window.name ||= told;
  showNotice(say(`storage.${problem}`));
}
