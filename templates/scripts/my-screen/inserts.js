// Loose pages, one for each option of a choice. model/print/inserts.py does the same for a PDF.

import { copyOf } from "../common/elements.js";
import { findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { capitalised } from "../core/roll/words.js";
import { say } from "../core/strings.js";
import { cellText, findName, foldCase } from "../core/table.js";
import { openBlock, tablesIn, withRolledTables } from "./blocks.js";
import { splitBlockName } from "./saved.js";

/** @import { Block } from "./blocks.js" */
/** @import { Cell, TableData } from "../core/table.js" */
/** @typedef {{choice: string, blocks: Block[]}} Inserts */

/** @type {WeakMap<Block, Map<string, Block>>} The same copy each time keeps its measurements. */
const copies = new WeakMap();

/**
 * The blocks on the panels, and those that follow each `inserts:` as far as the next panel break.
 * @param {Block[]} blocks
 */
function splitInserts(blocks) {
  /** @type {Block[]} */
  const own = [];
  /** @type {Inserts[]} */
  const sets = [];
  let list = own;
  for (const block of blocks) {
    const { kind, rest, startsPanel } = splitBlockName(block.name);
    if (kind === "inserts") sets.push({ choice: rest, blocks: (list = []) });
    else (list = startsPanel ? own : list).push(block);
  }
  return { own, sets };
}

/**
 * The blocks as they are printed: the panels' first, and then each insert after a break of its own.
 * Blocks that lack their choice make one page, so that nothing pinned is ever lost.
 * @param {Block[]} blocks
 */
export async function withInserts(blocks) {
  const { own, sets } = splitInserts(blocks);
  const all = await withRolledTables(own, sets.flatMap((each) => each.blocks));
  const held = new Set(all.flatMap(tablesIn));
  const lacking = [];
  for (const { choice, blocks: listed } of sets.filter((each) => each.blocks.length)) {
    const options = optionsOf(listed, choice);
    if (!options.length) lacking.push(choice);
    const names = options.length ? options : [""];
    const pages = await Promise.all(names.map((name) => pageFor(listed, choice, name, all)));
    // A table that every row leads to is not printed again if the screen has it.
    const isRepeated = (/** @type {Block} */ block) =>
      held.has(block.table ?? "") &&
      !listed.includes(block) &&
      pages.every((page) => page.includes(block));
    pages.forEach((page, n) => {
      const words = { choice: capitalised(choice), option: names[n] };
      const title = names[n] && say("print.insert_title", words);
      const start = { name: `inserts:${title}`, title };
      all.push(start, ...page.filter((block) => !isRepeated(block)));
    });
  }
  return { blocks: all, lacking };
}

/**
 * The choices that the tables of some blocks have.
 * @param {Block[]} blocks
 */
export function choicesIn(blocks) {
  return [...new Set(blocks.flatMap(tablesIn).flatMap((id) => TABLES.get(id)?.choice ?? []))];
}

/**
 * @param {Block[]} blocks
 * @param {string} choice
 */
function optionsOf(blocks, choice) {
  const tables = blocks.flatMap(tablesIn).map((id) => tableWith(id, choice));
  const options = tables.flatMap((table) => table?.options ?? []);
  return options.filter((option, n) => findName(option, options) === n);
}

/**
 * @param {string | undefined} id
 * @param {string} choice
 */
function tableWith(id, choice) {
  const table = TABLES.get(id ?? "");
  return table?.choice && foldCase(table.choice) === foldCase(choice) ? table : undefined;
}

/**
 * @param {Block[]} listed
 * @param {string} choice
 * @param {string} option
 * @param {Block[]} onScreen
 */
async function pageFor(listed, choice, option, onScreen) {
  /** @type {Set<Block>} */
  const page = new Set();
  const seen = new Set();
  const add = async (/** @type {Block} */ block, column = "") => {
    const table = tableWith(block.table, choice);
    const row = findName(option, table?.options);
    if (column && TABLES.get(block.table ?? "")?.read === "pick") page.add(narrowed(block, column));
    else if (!table) page.add(narrowed(block, option, choice));
    else if (row >= 0 && table.spreads.length) page.add(narrowed(block, option));
    else if (row >= 0 && !seen.has(table)) {
      seen.add(table);
      const cells = table.rows[row].filter((cell) => cell.length);
      if (!cells.every(onlyPoints)) page.add(narrowed(block, option));
      const links = block.body ? findAll(`[data-row="${row}"] [data-roll]`, block.body) : [];
      for (const { dataset } of links)
        await add(await openBlock(dataset.roll ?? "", []), dataset.read);
    }
  };
  for (const block of listed) await add(block);
  const whole = await withRolledTables([...page], onScreen);
  return whole.map((block) => (page.has(block) ? block : narrowed(block, option, choice)));
}

/**
 * Whether a cell says nothing but which table to roll. A modifier or a variant says more.
 * @param {Cell} cell
 */
function onlyPoints([node, more]) {
  if (more || typeof node === "string" || node.kind !== "table") return false;
  return !(node.modifier || node.variant || node.key);
}

/**
 * The block with only one option's row or column. It is the same block if there is nothing to cut.
 * @param {Block} block
 * @param {string} option
 * @param {string} [choice] If it is given, only the tables that have it are cut.
 */
function narrowed(block, option, choice) {
  const tableOf = (/** @type {string | undefined} */ id) =>
    choice === undefined ? TABLES.get(id ?? "") : tableWith(id, choice);
  const isCut = (/** @type {string} */ id) => findName(option, tableOf(id)?.options) >= 0;
  if (!block.body || !tablesIn(block).some(isCut)) return block;
  const known = copies.get(block) ?? new Map();
  copies.set(block, known);
  const key = JSON.stringify([option, choice]);
  if (known.has(key)) return known.get(key);
  const body = copyOf(block.body);
  for (const figure of findAll("figure[data-table]", body)) {
    const table = tableOf(figure.dataset.table);
    if (table && isCut(table.id)) cutDown(figure, table, findName(option, table.options));
  }
  known.set(key, { ...block, body });
  return known.get(key);
}

/**
 * @param {HTMLElement} figure
 * @param {TableData} table
 * @param {number} kept The index of the option.
 */
function cutDown(figure, { spreads, rows, options = [] }, kept) {
  const isLookup = !spreads.length;
  for (const row of findAll("tr", figure)) {
    if (isLookup && Number(row.dataset.row ?? kept) !== kept) row.remove();
    const cells = isLookup ? [] : [...row.children].slice(-options.length);
    for (const cell of cells) if (cell !== cells[kept]) cell.remove();
  }
  // The page's title names the option, and the table's gives the dice.
  for (const head of isLookup ? [] : findAll("thead:not(:has(.secret-tag))", figure))
    head.classList.toggle("plain", findAll("th", head).length === 2);
  const every = [...options, ...rows.flat().map(cellText)];
  const results = isLookup ? rows[kept] : rows.map((row) => row[kept]);
  const left = [options[kept], ...results.map(cellText)];
  for (const { textContent, parentElement } of findAll(".legend dt", figure))
    if (findName(textContent, every) >= 0 && findName(textContent, left) < 0)
      parentElement?.remove();
}
