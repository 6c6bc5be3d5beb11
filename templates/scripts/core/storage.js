// What the browser keeps for this site. Other sites on the same host have their own.

import { showNotice, SITE_ROOT } from "./dom.js";
import { say } from "./strings.js";

let storageHasFailed = false;

/**
 * One value, kept as JSON with its version. Nothing here throws: the user is told once instead.
 * @template T
 */
export class Stored {
  /**
   * @param {string} name
   * @param {number} version
   * @param {(value: any, version: number) => T} revive Checks a value of this or an earlier
   *   version and brings it up to date. It throws if the value is damaged.
   */
  constructor(name, version, revive) {
    this.key = `wardenpress:${new URL(SITE_ROOT).pathname}:${name}`;
    this.version = version;
    this.revive = revive;
  }

  /** @returns {T | undefined} */
  read() {
    let text = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return undefined;
      const { version, value } = JSON.parse(text);
      expectStored(version <= this.version);
      return this.revive(value, version);
    } catch {
      if (text === null) return void reportStorage("storage.refused");
      reportStorage("storage.damaged");
      // Set aside, not destroyed, so that it is reported once and can still be rescued by hand.
      localStorage.removeItem(this.key);
      this.put(`${this.key}:damaged`, text);
      return undefined;
    }
  }

  /**
   * False if it could not be kept.
   * @param {unknown} value
   */
  write(value) {
    return this.put(this.key, JSON.stringify({ version: this.version, value }));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  put(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      reportStorage("storage.refused");
      return false;
    }
  }

  /**
   * Calls back when another tab has changed the value, or may have while this page was away.
   * @param {() => void} changed
   */
  watch(changed) {
    addEventListener("storage", ({ key }) => (key ?? this.key) === this.key && changed());
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }
}

/**
 * For `revive`: anything false here means that the value is damaged.
 * @param {unknown} condition
 */
export function expectStored(condition) {
  if (!condition) throw new TypeError("damaged");
}

/** @param {string} problem */
function reportStorage(problem) {
  // The window's name lasts from page to page, and needs no storage.
  const told = `wardenpress:${problem}`;
  if (storageHasFailed || window.name === told) return;
  storageHasFailed = true;
  if (problem === "storage.refused") window.name ||= told;
  showNotice(say(problem));
}
