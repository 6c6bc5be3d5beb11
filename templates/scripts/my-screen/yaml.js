// A screen or a house table as a file for a project.

import { say } from "../core/strings.js";
import { rangeText, readHouseTable } from "../house-tables/rows.js";
import { houseTitle } from "../house-tables/stored.js";
import { splitBlockName } from "./saved.js";

/** @import { HouseTable } from "../backup/things/house-tables.js" */
/** @import { Block } from "./blocks.js" */
/** @import { MyScreen } from "../backup/things/screens.js" */

/**
 * What a screen file cannot hold follows as comments, so that it builds and nothing is lost.
 * @param {MyScreen} screen
 * @param {Block[]} blocks
 */
export function screenYaml({ title, panels, paper, portrait }, blocks) {
  /** @type {{head: string[], names: string[]}[]} */
  const groups = [{ head: [], names: [] }];
  /** @type {typeof groups} */
  const sets = [];
  let [group] = groups;
  const comments = [];
  for (const { name, title: blockTitle, place } of blocks) {
    const { kind, rest, startsPanel } = splitBlockName(name);
    const head = [`title: ${quoted(rest)}`, ...(kind === "players" ? ["players: true"] : [])];
    if (kind === "inserts") sets.push((group = { head: [`for: ${quoted(rest)}`], names: [] }));
    else if (startsPanel) groups.push((group = { head: head.slice(rest ? 0 : 1), names: [] }));
    else if (place) group.names.push(quoted(place.name));
    else if (kind === "note") comments.push(say("mine.yaml_note"), rest);
    else if (kind)
      comments.push(say("mine.yaml_house", { name: blockTitle, id: fileName(blockTitle) }));
    else comments.push(say("mine.missing_named", { name }));
  }
  const filled = groups.filter(({ names }) => names.length);
  const keys = (/** @type {typeof groups[0]} */ { head, names }) =>
    [...head, "blocks:", ...names.map((name) => `  - ${name}`)];
  const panel = (/** @type {typeof groups[0]} */ each) => "  - " + keys(each).join("\n    ");
  const [inserts, ...further] = sets.filter(({ names }) => names.length);
  comments.push(...further.flatMap((each) => [say("mine.yaml_inserts"), ...keys(each)]));
  // Named panels cannot run on, so with any to spare the blocks are shared out instead.
  const own =
    groups.length > 1 && filled.length === panels
      ? ["panels:", ...filled.map(panel)]
      : [`panels: ${panels}`, ...keys({ head: [], names: filled.flatMap(({ names }) => names) })];
  const lines = [
    `title: ${quoted(title || say("print.screen"))}`,
    `papers: [${quoted(paper)}]`,
    `orientation: ${portrait ? "portrait" : "landscape"}`,
    ...(filled.length || !inserts ? own : []),
    ...(inserts ? ["inserts:", ...keys(inserts).map((line) => `  ${line}`)] : []),
    ...comments.flatMap((text) => text.split(/[\p{Cc}\u2028\u2029]/u)).map((line) => `# ${line}`),
  ];
  return { text: `${lines.join("\n")}\n`, isWhole: !comments.length };
}

/** @param {HouseTable} table */
export function houseTableYaml(table) {
  const { rows, dice } = readHouseTable(table);
  // A project reads its rows as Markdown with ((rolls)), and here they are plain text.
  const plain = (/** @type {string} */ text) =>
    text.replace(/[\\*_`[\]<~]|&(?=#?\w+;)|\((?=\()|(?<=\()\(/g, "\\$&");
  const key = (/** @type {typeof rows[0]} */ row) =>
    rangeText(row).replace("–", "-").replace(/≤(.*)/, "$1 or less");
  const lines = rows.map((row) => `  ${key(row)}: ${quoted(plain(row.text))}\n`);
  return `title: ${quoted(houseTitle(table))}\nroll: ${quoted(dice?.text ?? "")}\nrows:\n${lines.join("")}`;
}

/** @param {string} text */
function quoted(text) {
  const escaped = (/** @type {string} */ sign) =>
    `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped);
}

/** @param {string} title */
export function fileName(title) {
  return (
    title
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "untitled"
  );
}
