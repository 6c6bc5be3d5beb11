// The difference between two plain values. A log entry keeps only what undoing it changes.

/**
 * In a patch, null removes a key and an object patches what is there. Anything else replaces it.
 * @typedef {Record<string, any>} Patch
 */

/** @param {unknown} value */
function isRecord(value) {
  return value instanceof Object && !Array.isArray(value);
}

/**
 * Lists of one length are patched by index. No part may be a list in one and a record in the other.
 * @param {Record<string, any>} from
 * @param {Record<string, any>} to
 * @returns {Patch}
 */
export function patchBetween(from, to) {
  const changes = Object.keys({ ...from, ...to }).flatMap((key) => {
    const [old, value] = [from, to].map((each) =>
      Object.hasOwn(each, key) ? each[key] : undefined,
    );
    if (old === value) return [];
    const areLists = Array.isArray(old) && Array.isArray(value) && old.length === value.length;
    if (!areLists && !(isRecord(old) && isRecord(value))) return [[key, value ?? null]];
    const inner = patchBetween(old, value);
    return Object.keys(inner).length ? [[key, inner]] : [];
  });
  return Object.fromEntries(changes);
}

/**
 * @template {Record<string, any>} T
 * @param {T} from It is left as it is.
 * @param {Patch} patch
 * @returns {T}
 */
export function patched(from, patch) {
  const parts = new Map(Object.entries(from));
  for (const [key, value] of Object.entries(patch)) {
    const old = parts.get(key);
    if (value === null) parts.delete(key);
    else parts.set(key, isRecord(value) && old instanceof Object ? patched(old, value) : value);
  }
  return /** @type {any} */ (Array.isArray(from) ? [...parts.values()] : Object.fromEntries(parts));
}
