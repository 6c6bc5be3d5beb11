// The players' map, key and legend. Each starts empty, and gets only what the party knows.

import { copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { named } from "../journey/engine/rules.js";
import { hexAt, hexCentre, hexOutline } from "./grid.js";
import { hasSeen, knowsPath, knowsPlace } from "./knowledge.js";
import { numberOf } from "./wording.js";

/** @import { Knowledge } from "./knowledge.js" */
/** @import { Region } from "./region.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * An element with the attributes of `original`, and these children.
 * @param {Element} original
 * @param {Node[]} children
 */
function like(original, children = []) {
  const made = /** @type {Element} */ (original.cloneNode());
  made.append(...children);
  return made;
}

/**
 * @param {Element} whole The Warden's drawing.
 * @param {Region} region
 * @param {Knowledge} knowledge
 */
export function knownDrawing(whole, region, knowledge) {
  const all = (/** @type {string} */ selector) => findAll(selector, whole);
  const isSeen = (/** @type {string} */ hex) => hasSeen(knowledge, hex);
  const hasPlace = (/** @type {Element} */ each) =>
    knowsPlace(region, each.getAttribute("data-hex") ?? "", knowledge);
  const hexUnder = (/** @type {Element} */ each) =>
    hexAt([Number(each.getAttribute("x")), Number(each.getAttribute("y"))]);
  /** @type {(selector: string, isKnown: (each: Element) => boolean) => Element} */
  const group = (selector, isKnown) =>
    like(all(selector)[0], all(`${selector} > *`).filter(isKnown).map(copyOf));
  const outlines = (/** @type {string[]} */ hexes) => hexes.map(hexOutline).join("");
  const hexes = [...region.terrainAt.keys()];

  const ground = region.terrains.flatMap((terrain) => {
    const original = all(".ground > path").find(({ dataset }) => dataset.terrain === terrain.name);
    const d = outlines(terrain.hexes.filter(isSeen));
    if (!original || !d) return [];
    const path = like(original);
    path.setAttribute("d", d);
    return path;
  });
  const symbols = group(".terrain", (each) => isSeen(hexUnder(each)) && !hasPlace(each));
  for (const each of symbols.children) each.removeAttribute("display");
  const [ways, places] = [group("[clip-path]", () => true), group(".places", hasPlace)];
  const backing = group(".number-backing", (each) => isSeen(hexUnder(each)));
  const fog = svgElement("path", {
    class: "fog",
    d: outlines(hexes.filter((hex) => !isSeen(hex))),
  });
  const used = new Set(
    [symbols, places]
      .flatMap((each) => findAll("use", each))
      .map((use) => use.getAttribute("href")),
  );
  const definitions = [
    like(all("clipPath")[0], [svgElement("path", { d: outlines(hexes.filter(isSeen)) })]),
    ...all("defs > g")
      .filter(({ id }) => used.has(`#${id}`))
      .map(copyOf),
  ];
  return like(whole, [
    svgElement("defs", {}, ...definitions),
    like(all(".ground")[0], ground),
    like(all("g:has(> .terrain)")[0], [symbols, ways, fog, backing, places]),
    like(all("g:has(> .numbers)")[0], [
      like(all(".numbers")[0], numbersOf(hexes, all(".numbers > text")[0])),
      ...all(".label").filter(hasPlace).map(copyOf),
    ]),
  ]);
}

/**
 * Every hex has its number, since a missing one would tell of a name that covers it.
 * @param {string[]} hexes
 * @param {Element | undefined} sample
 */
function numbersOf(hexes, sample) {
  if (!sample) return [];
  const above = Number(sample.getAttribute("y")) - hexCentre(sample.textContent ?? "")[1];
  return hexes.map((hex) => {
    const [x, y] = hexCentre(hex);
    return svgElement("text", { x, y: y + above }, hex);
  });
}

/**
 * Each item names its terrain, or lists the hexes, places or paths that it stands for.
 * @param {Element} whole
 * @param {Region} region
 * @param {Knowledge} knowledge
 */
export function knownLegend(whole, region, knowledge) {
  const items = findAll("li", whole).filter(({ dataset: { terrain, hexes, places, paths } }) => {
    const lines = paths?.split(" ").flatMap((index) => region.points?.paths[Number(index)] ?? []);
    if (lines) return lines.some((path) => knowsPath(path, knowledge));
    if (places) return places.split(" ").some((hex) => knowsPlace(region, hex, knowledge));
    const crossed = named(region.terrains, terrain)?.hexes ?? hexes?.split(" ");
    return crossed?.some((hex) => hasSeen(knowledge, hex)) ?? true;
  });
  const copies = items.map(copyOf);
  for (const { dataset } of copies) for (const name in dataset) delete dataset[name];
  return like(whole, copies);
}

/**
 * As on the players' PDF, places have their names, but not what the key says of them.
 * @param {Element} whole
 * @param {Region} region
 * @param {Knowledge} knowledge
 */
export function knownKey(whole, region, knowledge) {
  const entries = [...region.key]
    .filter(([hex, { name }]) => name && knowsPlace(region, hex, knowledge))
    .map(([hex, entry]) => {
      const terrain = element("span", { class: "terrain" }, region.terrainAt.get(hex)?.name);
      const words = element("dd", {}, element("b", {}, entry.name), " ", terrain);
      const [term, number] = [
        copyOf(findAll("dt", entry.element)[0]),
        numberOf(region, hex, knowledge),
      ];
      (term.firstElementChild ?? term).textContent = number;
      return { number, shown: element("div", { id: entry.element.id }, term, words) };
    })
    .sort((a, b) => Number(a.number) - Number(b.number));
  return like(
    whole,
    entries.map(({ shown }) => shown),
  );
}
