// The three ways in which a table is rolled. roll/table_rolls.py does the same.

import { say } from "../strings.js";
import { cellText, chosenOption, findName, findRow, foldCase, isSameName } from "../table.js";
import { RowEvaluation } from "./evaluation.js";
import { resultText } from "./result.js";
import { valueName } from "./value.js";
import { wholeNumber } from "./words.js";

/** @import { TableData } from "../table.js" */
/** @import { RollResult } from "./result.js" */
/** @import { Roller } from "./roller.js" */
/** @import { Context, Steps, Value } from "./value.js" */

/**
 * @param {Roller} roller
 * @param {RollResult} result
 * @param {TableData} table
 * @param {Context} context
 * @returns {Steps<Value>}
 */
export function* rollGenerator(roller, result, table, context) {
  const { columns, fields = [] } = table;
  const row = new RowEvaluation(roller, result, table.rows[0], context, table);
  const column = findName(result.request.column, columns);
  const last = column < 0 ? fields.length - 1 : column;
  const isLabelled = column < 0 && fields.length === columns.length;
  roller.isWhole = true;
  result.option = columns[column];
  result.fields = [];
  for (const [index, [label]] of fields.slice(0, last + 1).entries()) {
    const kept = context.kept?.[index];
    if (context.kept) {
      roller.tally.keep(kept);
      row.request.choices = kept?.settings?.choices ?? result.request.choices;
    }
    const making = roller.tally.start();
    const value = yield row.cell(index);
    const { settings, copied } = kept ?? {};
    result.fields.push({ label, text: resultText(value), ...making(), settings, copied });
    if (isLabelled) result.parts.push(`${index ? "; " : ""}${label}: `, ...value.parts);
    else if (index === last) result.parts.push(...value.parts);
    else row.keepUnshown(value);
  }
  result.name = resultText(result);
  return { parts: [result], row, number: wholeNumber(result.name) };
}

/**
 * @param {Roller} roller
 * @param {RollResult} result
 * @param {TableData} table
 * @param {Context} context
 * @returns {Steps<Value>}
 */
export function* rollEachColumn(roller, result, table, context) {
  roller.count(table.columns.length, 0);
  const row = new RowEvaluation(roller, result, [], context, table);
  for (const [index, column] of table.columns.entries()) {
    const given = context.given?.slice(index);
    row.values[index] = yield roller.rollTable(
      { ...result.request, column },
      { ...context, given },
    );
    result.parts.push(`${index ? "; " : ""}${column}: `, ...row.values[index].parts);
  }
  return { parts: [result], firstCell: row.values[0], row };
}

/**
 * @param {Roller} roller
 * @param {RollResult} result
 * @param {TableData} table
 * @param {Context} context
 * @returns {Steps<Value>}
 */
export function* rollRow(roller, result, table, context) {
  const { options = [], columns, streak, legend = [] } = table;
  const choice = foldCase(table.choice ?? "");
  let { choices = {} } = result.request;
  const option = Math.max(0, findName(chosenOption(choices, choice), options));
  let column = findName(result.request.column, columns);
  if (table.spreads.length) {
    if (options.length && column < 0) column = option;
    else if (choice) choices = { ...choices, [choice]: result.request.column ?? "" };
    result.option = columns[column];
  }
  if (context.key) {
    result.row = findRow(
      table,
      result.request.variant,
      valueName(context.key),
      context.key.total,
    );
    if (result.row === null) result.status = "ignored";
  } else if (table.spreads.length) {
    roller.draw(result, table, column, context);
  } else {
    result.row = option;
  }

  const cells = table.rows[result.row ?? -1];
  const sparse = new Map(column < 0 ? table.sparse?.[result.row ?? -1] : []);
  let wanted = column < 0 ? [...(sparse.size ? sparse : (cells ?? [])).keys()] : [column];
  result.name = cells && cellText(cells[wanted[0]]);
  const isStreak = !context.key && roller.isStreak(result, table);
  if (!cells) {
    result.parts.push(say(result.status === "empty" ? "table.empty" : "table.nothing"));
    return { parts: [result] };
  }
  if (!table.spreads.length) result.option = options[result.row ?? 0];
  const row = new RowEvaluation(roller, result, cells, context, table, choices);
  let shown = row;
  if (streak && isStreak) {
    [result.name, result.status, wanted] = [cellText(streak.becomes), "streak", [0]];
    shown = new RowEvaluation(roller, result, [streak.becomes], context, table, choices);
  }
  result.meaning = legend.findLast(([name]) => isSameName(name, result.name ?? ""))?.[1];
  yield shown.show(wanted, sparse);
  const firstCell = shown.values[wanted[0]];
  return { parts: [result], total: result.total, firstCell, row, number: firstCell.number };
}
