// What is printed for each roll or row, as plain text.

import { inShort, talliesOf, tally } from "../browser-print/tallies.js";
import { cardName } from "../core/strings.js";
import { resultText } from "../core/roll/result.js";
import { SeededRandom } from "../core/seeded-random.js";
import { cellText, findName, spreadOf } from "../core/table.js";
import { cellsOf, withDashesApart } from "../journey-sheet/rolls.js";
import { PickedRoller } from "../site/session/picks.js";

/** @import { Settings } from "../core/roll/kept.js" */
/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

/**
 * @typedef {object} PrintedEntry
 * @property {string} corner The roll's number, or the row's range.
 * @property {string} text
 * @property {string[][]} fields Each a label and its value.
 * @property {string} meaning
 * @property {Element[]} tallies The short forms of its creatures, and their boxes.
 * @property {string} [picture]
 */

/**
 * Those that `wardenpress roll` gives for the seed, until the table runs out.
 * @param {Map<string, TableData>} tables
 * @param {TableData} table
 * @param {Settings} settings
 * @param {string} seed
 * @param {number} count
 * @returns {PrintedEntry[]}
 */
export function rolledEntries(tables, table, { choices, picks }, seed, count) {
  const roller = new PickedRoller(withDashesApart(tables), new SeededRandom(seed));
  roller.picks = picks;
  const request = { table: table.id, column: picks[table.id].column, choices };
  const results = Array.from({ length: count }, () => roller.roll(request));
  const whole = table.entries && !request.column && rowEntries(table, "");
  return results
    .filter(({ status }) => status !== "empty")
    .map((result, index) => {
      const corner = `${index + 1}`;
      const entry = table.entries?.[result.row ?? 0];
      if (whole && entry) {
        const tallies = tally(entry, 1, new SeededRandom(`${seed} ${corner}`));
        return { ...whole[result.row ?? 0], corner, tallies };
      }
      const fields = request.column ? [] : fieldsOf(table, result);
      const hasText = !fields.length || (table.fields?.length ?? 0) > table.columns.length;
      const text = hasText ? resultText(result) : "";
      const tallies = talliesOf(result, tables, seed);
      return { corner, text, fields, meaning: result.meaning ?? "", tallies };
    });
}

/**
 * @param {TableData} table
 * @param {RollResult} result
 */
function fieldsOf({ read, columns, sparse }, result) {
  if (result.fields) {
    return result.fields
      .map(({ label, text }) => [label, text])
      .filter((each) => each.every(Boolean));
  }
  if (columns.length < 2 || read === "pick" || sparse) return [];
  const rolls = result.parts.filter((part) => typeof part !== "string");
  const cells = read === "each" ? rolls : cellsOf(result).map((parts) => ({ parts }));
  // A result leaves out its empty cells, and then the others cannot be named.
  return cells.length === columns.length ? cells.map((c, n) => [columns[n], resultText(c)]) : [];
}

/**
 * @param {TableData} table
 * @param {string} column
 * @param {string} [variant]
 * @returns {PrintedEntry[]}
 */
export function rowEntries(table, column, variant) {
  const { rows, columns, options, legend = [], texts, entries, pictures, links = [], printed = {} } = table;
  const spread = spreadOf(table, variant);
  const name = (/** @type {number} */ total) =>
    cardName(spread.dice.cards?.[total - 1] ?? `${total}`);
  const [least, most] = [-1e6, 1e6];
  const range = (/** @type {number[]} */ [low, high]) => {
    if (low < least || high > most) return low < least ? `≤${high}` : `${low}+`;
    return low === high ? name(low) : `${name(low)}–${name(high)}`;
  };
  return rows.map((row, index) => {
    const spans = spread?.spans.filter(([, , its]) => its === index);
    const corner = spans?.map(range).join(", ") ?? options?.[index] ?? "";
    const cells = row.map((cell, n) => [columns[n] ?? "", printed[`${index} ${n}`] ?? cellText(cell)]);
    const said = cells.filter(([label, text]) => text && (!column || label === column));
    const meanings = legend.filter(
      ([result]) =>
        findName(
          result,
          said.map(([, text]) => text),
        ) >= 0,
    );
    const isSingle = row.length < 2 || !!column;
    const linked = links.filter(([at, n]) => at === index && (!column || columns[n] === column));
    const named = [...new Map(linked.map(([, , , each]) => [each.anchor, each])).values()];
    return {
      tallies: entries
        ? tally(entries[index], column ? 0 : 1)
        : named.flatMap((each) => inShort(each, named.length > 1)),
      picture: column ? "" : pictures?.[index],
      corner,
      text: isSingle ? (said[0]?.[1] ?? "") : (texts?.[index] ?? ""),
      fields: isSingle ? [] : said,
      meaning: meanings.map((pair) => (isSingle ? pair[1] : pair.join(": "))).join(" "),
    };
  });
}
