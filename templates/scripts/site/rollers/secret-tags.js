// In the Warden's edition, marks what a secret column or field gave, so that it is not read out.

import { element } from "../../core/dom.js";
import { TABLES } from "../../core/loaded-tables.js";
import { BETWEEN_CELLS, rollsIn } from "../../core/roll/result.js";
import { isSameName } from "../../core/table.js";

/** @import { RollResult } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */

const FIELD_LABEL = /^(?:; )?(.*): $/;

/**
 * The tag, or nothing if the players have this column or field too.
 * @param {TableData | undefined} table
 * @param {string} [column]
 */
export function secretTag(table, column = "") {
  const isSecret = table?.secret?.columns.some((each) => isSameName(each, column));
  return isSecret ? element("span", { class: "secret-tag" }, table?.secret?.tag ?? "") : "";
}

/** @param {RollResult} result */
export function tableOf({ request }) {
  return TABLES.get(request.table ?? "");
}

/** @param {RollResult} result */
export function mayShowSecrets(result) {
  return rollsIn(result).some((each) => tableOf(each)?.secret);
}

/**
 * A result's text, with a tag before each part that is secret.
 * @param {RollResult} result
 */
export function withSecretTags(result) {
  const words = [];
  /** @type {(RollResult | Node | string)[]} */
  const waiting = [result];
  for (let next; (next = waiting.pop()) !== undefined;) {
    if (typeof next === "string" || next instanceof Node) words.push(next);
    else waiting.push(...taggedParts(next).reverse());
  }
  return words;
}

/** @param {RollResult} result */
function taggedParts(result) {
  const { parts, row, option, fields } = result;
  const table = tableOf(result);
  if (!table?.secret) return [...parts];
  if (option && (fields || table.spreads.length)) return [secretTag(table, option), ...parts];
  if (fields) {
    const labelOf = (/** @type {unknown} */ part) => FIELD_LABEL.exec(`${part}`)?.[1];
    return parts.flatMap((part) => [part, secretTag(table, labelOf(part))]);
  }
  // An empty cell is not in the result.
  const cells = table.rows[row ?? -1] ?? [];
  const shown = table.sparse?.[row ?? -1]?.map(([column]) => column) ?? [...cells.keys()];
  const tags = shown.filter((at) => cells[at].length).map((at) => secretTag(table, table.columns[at]));
  return [
    tags.shift() ?? "",
    ...parts.flatMap((part) => [part, (part === BETWEEN_CELLS && tags.shift()) || ""]),
  ];
}
