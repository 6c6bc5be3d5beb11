// The players' drawing of a map of points, which has only what the party knows.

import { copyOf } from "../common/elements.js";
import { findAll } from "../core/dom.js";
import { knowsPath, knowsPlace } from "./knowledge.js";
import { numberOf } from "./wording.js";

/** @import { Knowledge } from "./knowledge.js" */
/** @import { PointLayout } from "./points.js" */
/** @import { Region } from "./region.js" */

/** The frame grows by this much around a hidden point that has been found. */
const ROOM = 190;

/**
 * @param {Element} whole The Warden's drawing.
 * @param {Region} region
 * @param {Knowledge} knowledge
 */
export function knownPoints(whole, region, knowledge) {
  const layout = /** @type {PointLayout} */ (region.points);
  const drawing = /** @type {Element} */ (copyOf(whole));
  const unknown = findAll("[data-hex], [data-path]", drawing).filter(
    ({ dataset: { hex, path } }) =>
      hex ? !knowsPlace(region, hex, knowledge) : !knowsPath(layout.paths[Number(path)], knowledge),
  );
  for (const each of unknown) each.remove();
  for (const pin of findAll(".places > g", drawing)) {
    findAll(".pin-number", pin)[0].textContent = numberOf(region, pin.dataset.hex ?? "", knowledge);
  }
  const used = new Set(findAll("use", drawing).map((use) => use.getAttribute("href")));
  for (const each of findAll("defs > g", drawing)) if (!used.has(`#${each.id}`)) each.remove();
  const [plan] = findAll(".plan", drawing);
  if (!plan) reframe(drawing, region, layout, knowledge);
  else if (unknown.length) {
    // The plan shows every room, so until all are known the players get pins and lines.
    plan.remove();
    findAll(".paths", drawing)[0].removeAttribute("display");
  }
  return drawing;
}

/**
 * Empty room in the frame would tell where a hidden point is.
 * @param {Element} drawing
 * @param {Region} region
 * @param {PointLayout} layout
 * @param {Knowledge} knowledge
 */
function reframe(drawing, region, layout, { found }) {
  let [left, top, right, bottom] = layout.openFrame;
  for (const id of found.filter((each) => region.key.get(each)?.hidden)) {
    const [x, y] = layout.centre(id);
    [left, right] = [Math.min(left, x - ROOM), Math.max(right, x + ROOM)];
    [top, bottom] = [Math.min(top, y - ROOM), Math.max(bottom, y + ROOM)];
  }
  drawing.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
  for (const each of findAll("clipPath, .border", drawing)) each.remove();
  findAll("[clip-path]", drawing)[0].removeAttribute("clip-path");
}
