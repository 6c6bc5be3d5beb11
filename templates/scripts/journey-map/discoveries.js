// What a party meets on a map, as lines of its log. What only the Warden reads is secret.

import { say } from "../core/strings.js";
import { hexSummary } from "../map/hex-details.js";
import { exploredOn, isUnfound } from "../map/knowledge.js";
import { hexesVisited } from "../map/position.js";
import { nameOf, sayOn } from "../map/wording.js";

/** @import { State } from "../journey/engine/state.js" */
/** @import { LogLine } from "../journey/engine/story.js" */
/** @import { Region } from "../map/region.js" */

/**
 * @param {Region} region
 * @param {State} before
 * @param {State} after
 * @returns {LogLine[]}
 */
export function linesOnEntering(region, before, after) {
  const found = exploredOn(after, region.id)?.found ?? [];
  return hexesVisited(after)
    .slice(hexesVisited(before).length)
    .flatMap((hex) => {
      const { name, text = "", hidden } = region.key.get(hex) ?? {};
      const isHidden = hidden && !found.includes(hex);
      const remark = isHidden ? say("map.hidden_here", { name: name || text }) : text;
      const result = hexSummary(region, hex, { players: true, found });
      return [
        { kind: "roll", label: sayOn(region, "map.hex", { number: hex }), result },
        ...aside(remark),
      ];
    });
}

/**
 * The party learns of the place that is hidden in a hex, if there is one left to find.
 * @param {Region} region
 * @param {State} state
 * @param {string} hex
 * @returns {{found: string[], lines: LogLine[]}}
 */
export function discovery(region, state, hex) {
  const [found, entry] = [state.found ?? [], region.key.get(hex)];
  if (!entry?.hidden || exploredOn(state, region.id)?.found.includes(hex)) {
    if (region.points) return waysFound(region, state, hex);
    return { found, lines: [{ kind: "say", text: say("map.found_nothing", { hex }) }] };
  }
  const [label, result] = [sayOn(region, "map.found", { hex }), entry.name || say("map.unnamed")];
  return { found: [...found, hex], lines: [{ kind: "roll", label, result }, ...aside(entry.text)] };
}

/**
 * A search at a point finds the hidden ways that leave it.
 * @type {typeof discovery}
 */
function waysFound(region, state, id) {
  const known = exploredOn(state, region.id)?.found ?? [];
  const exits = region.points?.exits(id).filter((exit) => isUnfound(region, exit, known)) ?? [];
  const lines = exits.map(({ to }) => ({
    kind: "roll",
    label: say("map.found_way"),
    result: nameOf(region, to),
  }));
  return {
    found: [...new Set([...(state.found ?? []), ...exits.flatMap(({ to, path }) => [to, path])])],
    lines: exits.length ? lines : [{ kind: "say", text: say("map.found_nothing_place") }],
  };
}

/** @param {string} text */
function aside(text) {
  return text ? [{ kind: "say", text, secret: true }] : [];
}
