// What a browser or a backup holds, as the declarations in things/ describe it.

import { SET_ASIDE, STORED_THINGS } from "../core/storage.js";
import { say } from "../core/strings.js";
import { listIn } from "./addresses.js";

/** @import { Stored } from "../core/storage.js" */
/** @import { Holding } from "./addresses.js" */

/** @typedef {{id: string} & Record<string, any>} Item */

/**
 * The declared things that it has a value for. Each comes after those that its file imports.
 * @param {Holding} holding
 */
export function thingsIn(holding) {
  return [...STORED_THINGS.values()].flatMap((thing) =>
    namesIn(holding).flatMap((name) => {
      if (name === thing.name) return [thing];
      return name.startsWith(`${thing.name}:`) ? [thing.of(name.slice(thing.name.length + 1))] : [];
    }),
  );
}

/** @param {Holding} holding */
export function hasUndeclared(holding) {
  return thingsIn(holding).length < namesIn(holding).length;
}

/** @param {Holding} holding */
function namesIn(holding) {
  return [...holding.keys()].filter((name) => !name.endsWith(SET_ASIDE));
}

/**
 * Such as "2 screens, 1 journey".
 * @param {[Stored<any>, number][]} counts
 */
export function countsText(counts) {
  return [...STORED_THINGS.values()]
    .flatMap(({ declaration: { name, counted } }) => {
      const own = counts.filter(([stored]) => stored.declaration.name === name);
      const count = own.reduce((sum, [, each]) => sum + each, 0);
      return counted && count ? [{ ...counted, count }] : [];
    })
    .sort((a, b) => a.place - b.place)
    .map(({ words, count }) => say(`backup.${words}${count === 1 ? "_one" : ""}`, { count }))
    .join(", ");
}

/** @param {Holding} holding */
export function holdingText(holding) {
  return countsText(thingsIn(holding).map((each) => [each, listIn(holding, each.name).length]));
}

/**
 * All but what changes when an item is only opened or saved again.
 * @param {Item} item
 */
export function contentOf(item) {
  const incidental = ["id", "stamp", "used", "revision"];
  const said = Object.entries(item ?? {}).filter(([key]) => !incidental.includes(key));
  return JSON.stringify(said.sort(([a], [b]) => (a < b ? -1 : 1)));
}
