// What a party meets on a map, as lines of its log. What only the Warden reads is secret.

import { say } from "../core/strings.js";
import { hexSummary } from "../map/hex-details.js";
import { exploredOn } from "../map/knowledge.js";
import { hexesVisited } from "../map/position.js";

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
      return [{ kind: "roll", label: say("map.hex", { number: hex }), result }, ...aside(remark)];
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
    return { found, lines: [{ kind: "say", text: say("map.found_nothing", { hex }) }] };
  }
  const [label, result] = [say("map.found", { hex }), entry.name || say("map.unnamed")];
  return { found: [...found, hex], lines: [{ kind: "roll", label, result }, ...aside(entry.text)] };
}

/** @param {string} text */
function aside(text) {
  return text ? [{ kind: "say", text, secret: true }] : [];
}
